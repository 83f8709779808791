import { Quaternion, Vector3 } from "three";
import { expect, test } from "vitest";
import { block, body, ON_ITS_SIDE, setOf } from "../blocks.fixture";
import {
  firstGrip,
  flipped,
  gripFor,
  placementOf,
  poseFrom,
  restOf,
  slid,
  spun,
  tilted,
  type Grip,
} from "./grip";
import { gripKey } from "./keys";

const [slab, cube, plank] = [
  block("w01", [70, 50, 30]),
  block("w02", [20, 20, 20]),
  block("w03", [80, 20, 8]),
];
const pieces = setOf(slab, cube, plank);
const tower = [body("w01", [0, 0, 15]), body("w02", [18, -6, 40])];
const start = firstGrip(plank, 1, tower, pieces);

function topOf(grip: Grip): number[] {
  const top = new Vector3(0, 0, 1).applyQuaternion(new Quaternion(...placementOf(grip).turn));
  return top.toArray().map((part) => Number(part.toFixed(3)) + 0);
}

test("a piece starts in its steadiest rest, over the top of the tower", () => {
  expect(placementOf(start)).toEqual({ at: [18, -6], turn: [0, 0, 0, 1], below: null });
});

test("a base starts in the middle of an empty table, and clear of the towers on a shared one", () => {
  expect(firstGrip(plank, 1, [], pieces).at).toEqual([0, 0]);
  expect(Math.abs(firstGrip(plank, 2, tower, pieces).at[0])).toBeGreaterThan(35 + 40 + 20);
});

test("on a crowded table, a base can be slid clear of the outermost piece", () => {
  const crowd = [...tower, body("w01", [290, 0, 15])];
  const { at } = slid(firstGrip(plank, 2, crowd, pieces), 0, 1e6, 0);
  expect(Math.hypot(...at)).toBeGreaterThan(290 + 35 + 40);
});

test("a base cannot be slid off its mat", () => {
  const [x] = slid(firstGrip(plank, 1, [], pieces), 0, 1e6, 0).at;
  expect(x).toBeCloseTo(58 - Math.hypot(80, 20, 8) / 2);
});

test("a pose that the browser kept is read back, unless it is damaged", () => {
  const pose = { at: [1, 2], lie: [0, 0, 0, 1], spin: 15, below: null };
  const nudged = { ...pose, nudge: { by: [3, 4], height: 30 } };
  expect(poseFrom(nudged)).toEqual(nudged);
  expect(poseFrom({ ...pose, reach: 1e9 })).toEqual({ ...pose, nudge: null });
  for (const damage of [
    { at: [1] },
    { lie: "up" },
    { spin: null },
    { below: "low" },
    { nudge: { by: 3 } },
  ]) {
    expect(poseFrom({ ...pose, ...damage })).toBeNull();
  }
});

test("sliding follows the viewer round the table, and stops within reach", () => {
  expect(placementOf(slid(start, 0, 5, 2)).at).toEqual([23, -4]);
  expect(placementOf(slid(start, Math.PI / 2, 5, 2)).at).toEqual([16, -1]);
  expect(placementOf(slid(start, 0, 1e6, 0)).at).toEqual([18 + start.reach, -6]);
});

test.each([0, 40, -135])(
  "tilting follows the viewer when the piece is turned by %d°",
  (degrees) => {
    const grip = spun(start, degrees);
    expect(topOf(tilted(grip, 0, 30, 0))).toEqual([0.5, 0, 0.866]);
    expect(topOf(tilted(grip, 0, 0, 30))).toEqual([0, 0.5, 0.866]);
    expect(topOf(tilted(grip, Math.PI, 30, 0))).toEqual([-0.5, 0, 0.866]);
  },
);

test("turning goes round and round", () => {
  expect(spun(spun(start, 170), 30).spin).toBe(-160);
});

test("flipping goes through the rests either way, and rights a tilted piece", () => {
  const once = flipped(start, plank, 1);
  expect(once.lie).toEqual(ON_ITS_SIDE);
  expect(restOf(flipped(once, plank, 1), plank)).toBe(0);
  expect(restOf(flipped(start, plank, -1), plank)).toBe(1);
  const askew = tilted(once, 0, 5, 0);
  expect([restOf(askew, plank), restOf(flipped(askew, plank, 1), plank)]).toEqual([-1, 0]);
});

test("a hint's placement is taken up exactly", () => {
  const hint = placementOf({ ...spun(flipped(start, plank, 1), 33), at: [3.25, 4], below: 20 });
  const grip = gripFor(spun(start, 90), hint);
  expect(placementOf(grip)).toEqual(hint);
  expect(restOf(grip, plank)).toBe(1);
});

test("keys nudge finely with Shift, and reach under an overhang and back", () => {
  const press = (grip: Grip, key: string, shiftKey = false) =>
    gripKey({ key, shiftKey }, 0, { piece: plank, underside: 50, placement: placementOf(grip) })?.(
      grip,
    );
  expect(press(start, "ArrowRight")?.at).toEqual([20, -6]);
  expect(press(start, "ArrowUp", true)?.at).toEqual([18, -5.5]);
  expect(press(start, "E", true)?.spin).toBe(1);
  expect(press(start, "PageDown")?.below).toBe(48);
  expect(press({ ...start, below: 48 }, "PageUp")?.below).toBeNull();
  expect(press(start, "Tab")).toBeUndefined();
});
