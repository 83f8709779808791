import { expect, test } from "vitest";
import { block, setOf } from "../blocks.fixture";
import { byKind } from "./kinds";
import { alongRing } from "./ringPath";

test("a tray puts like pieces together, and with real wood knows only colours", () => {
  const shapes = { w01: "slab", w02: "cube", w03: "cube", r01: "cube", g01: "egg" };
  const pieces = setOf(...Object.entries(shapes).map(([id, shape]) => block(id, [9, 9, 9], shape)));
  const ids = ["g01", "w03", "r01", "w01", "w02"];
  expect(byKind(ids, pieces)).toEqual([["w01"], ["w02", "w03"], ["r01"], ["g01"]]);
  expect(byKind(ids, null)).toEqual([["w01", "w02", "w03"], ["r01"], ["g01"]]);
});

test("the ring runs clockwise from the top, in even steps", () => {
  const at = (place: number) => alongRing(place / 32, 800, 160, 60);
  expect([0, 8, 16, 24].map((place) => at(place).map(Math.round))).toEqual([
    [400, 0],
    [800, 80],
    [400, 160],
    [0, 80],
  ]);
  const step = (2 * (800 + 160) - (8 - 2 * Math.PI) * 60) / 32;
  for (let place = 0; place < 32; place++) {
    const [[x, y], [nextX, nextY]] = [at(place), at(place + 1)];
    expect(Math.hypot(nextX - x, nextY - y) / step).toBeCloseTo(1, 1);
  }
});
