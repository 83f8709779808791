/** The oldest browsers that the page must work in. The build, the lint and a test hold it to them. */
export const FLOOR = { chrome: "111", firefox: "121", safari: "16.4" };

/** The same, as Vite and esbuild name them. */
export const TARGETS = [
  ...Object.entries(FLOOR).map(([name, version]) => name + version),
  `ios${FLOOR.safari}`,
];
