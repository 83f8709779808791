import { Box3, Vector3 } from "three";
import { expect, test } from "vitest";
import { closeUp } from "./framing";

const foot = new Vector3(185, 20, 0);
const tower = new Box3(new Vector3(-35, -25, 0), new Vector3(35, 25, 348)).translate(foot);

test.each([14, 100, 200])("a piece %d mm long is in view wherever it is held", (length) => {
  for (const height of [0, 30, 89, 150, 290, 348]) {
    for (const aside of [0, 45, -110]) {
      const held = new Vector3(aside, 0, height).add(foot);
      const middle = held.clone().setZ(height + 13 + length / 2);
      const piece = new Box3().setFromCenterAndSize(middle, new Vector3(length, length, length));
      expect(closeUp(foot, tower, held, length).containsBox(piece.expandByPoint(held))).toBe(true);
    }
  }
});

test("the view goes down with the piece instead of shrinking the tower", () => {
  const { min, max } = closeUp(foot, tower, new Vector3(25, 0, 30).add(foot), 14);
  expect([min.z, max.z]).toEqual([0, 260]);
});
