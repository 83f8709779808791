const PATHS = {
  back: "M15 5l-7 7 7 7",
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l2 2H4zm4 4h4",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zm5 0V4M9 13v2m6-2v2",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  check: "M5 13l5 5 9-11",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  file: "M6 3h8l5 5v13H6zm8 0v5h5",
  first: "M18 6l-8 6 8 6zM6 6v12",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  last: "M6 6l8 6-8 6zm12 0v12",
  leave: "M10 4H5v16h5m5-12l4 4-4 4m4-4H10",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3m3-3l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  muted: "M3 9v6h4l5 4V5L7 9zm13 0l6 6m0-6l-6 6",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14m8-14v14",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20c0-7 14-7 14 0m0-15c3 1 3 5 0 6m3 4c2 1 3 3 3 5",
  person: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-8 16-8 16 0",
  phone: "M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zm2 16h2",
  play: "M7 5v14l12-7z",
  plus: "M6 12h12m-6-6v12",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  redo: "M20 4v6h-6m6 0C16 2 4 5 4 13a8 8 0 0 0 14 4",
  scales: "M12 4v16m-4 0h8M5 7h14M5 7l-3 7c1 3 5 3 6 0zm14 0l-3 7c1 3 5 3 6 0z",
  screen: "M3 5h18v12H3zm5 16h8m-4-4v4",
  send: "M4 4l17 8-17 8 3-8zm3 8h6",
  sound: "M3 9v6h4l5 4V5L7 9zm13 0c2 2 2 4 0 6m3-9c4 4 4 8 0 12",
  star: "M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5-5.6-3.4-5.6 3.4L7.8 14 3 9.6 9.3 9z",
  tools: "M4 20l1-5L16 4l4 4L9 19zm9-13l4 4",
  undo: "M4 4v6h6m-6 0c4-8 16-5 16 3a8 8 0 0 1-14 4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  /** The kind of button: "quiet" unless given. */
  look?: string;
}

export function IconButton({ icon, label, onClick, disabled, look = "quiet" }: IconButtonProps) {
  return (
    <button
      type="button"
      class={`button square ${look}`}
      aria-label={label}
      title={label}
      // The `disabled` attribute is not used, because it would drop the keyboard focus.
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
