import { Box3, Vector3 } from "three";
import { expect, test } from "vitest";
import { Rig } from "./camera";
import { spreadTowers } from "./layout";
import { Quality } from "./quality";
import { MAT_RADIUS } from "./room";

const CLEAR = { left: 40, top: 80, width: 560, height: 400 };
const TOWER = new Box3(new Vector3(100, -50, 0), new Vector3(220, 50, 400));

function rigFor(subject: Box3): Rig {
  const rig = new Rig();
  rig.resize(900, 700, CLEAR);
  rig.subject = [subject];
  return rig;
}

test.each([0, 1, 2.5, 4])("from %d radians round, the subject just fills the clear area", (yaw) => {
  const rig = rigFor(TOWER);
  rig.orbit(yaw, 0.1 * yaw);
  rig.advance(Infinity);
  const { min, max } = TOWER;
  const corners = [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [0, max.z].map((z) => rig.project(new Vector3(x, y, z)))),
  );
  expect(Math.min(...corners.map(({ y }) => y))).toBeCloseTo(CLEAR.top, 0);
  expect(Math.max(...corners.map(({ y }) => y))).toBeCloseTo(CLEAR.top + CLEAR.height, 0);
  for (const { x } of corners) expect(Math.abs(x - 320)).toBeLessThan(CLEAR.width / 2);
});

test("the camera comes to rest, so that drawing can stop", () => {
  const rig = rigFor(TOWER);
  expect(rig.advance(1 / 60)).toBe(false);
  rig.zoom(2);
  const moving = Array.from({ length: 90 }, () => rig.advance(1 / 60));
  expect([moving[0], moving.at(-1)]).toEqual([true, false]);
});

test("walking round one's own tower does not leave the table seen from behind", () => {
  const rig = rigFor(TOWER);
  const yawAfter = (act: () => void) => (act(), rig.advance(Infinity), rig.shown.yaw);
  const chosen = yawAfter(() => rig.orbit(0.5, 0));
  rig.setHolding(true);
  expect(yawAfter(() => rig.orbit(3, 0))).toBeCloseTo(chosen + 3);
  expect(yawAfter(() => rig.setHolding(false))).toBeCloseTo(chosen);
});

test.each([true, false])("mats never touch (narrow: %s)", (isNarrow) => {
  for (let count = 2; count <= 8; count++) {
    const { spots } = spreadTowers(count, isNarrow);
    const gaps = spots.flatMap(([x, y], index) =>
      spots.slice(0, index).map(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(3 * MAT_RADIUS);
  }
});

test("late frames lower the quality of movement, but not of a still picture", () => {
  const quality = new Quality(false);
  const ratios = () => [true, false].map((isMoving) => quality.pixelRatio(500_000, 2, isMoving));
  for (const milliseconds of [16, 200, 16, 200, 16]) quality.noteFrame(milliseconds, 2_000_000);
  expect(ratios()).toEqual([2, 2]);
  for (let frame = 0; frame < 4; frame++) quality.noteFrame(80, 2_000_000);
  expect(ratios()).toEqual([Math.sqrt(2.4), 2]);
});
