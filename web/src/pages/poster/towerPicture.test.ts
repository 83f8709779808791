import { expect, test } from "vitest";
import type { Body } from "../../protocol";
import { block, body, setOf, UPRIGHT } from "../../games/towers/blocks.fixture";
import { drawPicture, pictureBounds } from "../../games/towers/scene/picture";
import { drawTower } from "./towerPicture";

const [POST, PLATE] = [block("r01", [10, 10, 60]), block("w01", [60, 60, 4])];

function count(bytes: Uint8ClampedArray, isWanted: (pixel: Uint8ClampedArray) => boolean): number {
  const starts = Array.from({ length: bytes.length / 4 }, (_, index) => 4 * index);
  return starts.filter((start) => isWanted(bytes.subarray(start, start + 4))).length;
}

test("a piece alone loses none of its picture, so both are seen from one side", () => {
  const isDrawn = (pixel: Uint8ClampedArray) => pixel[3] === 255;
  const width = 2 * pictureBounds(PLATE, UPRIGHT).width;
  const tower = drawTower([body("w01", [5, 7, 2])], setOf(PLATE), width, 1000)!;
  const alone = drawPicture(PLATE, UPRIGHT, 2);
  expect(count(tower.bytes, isDrawn) / count(alone.bytes, isDrawn)).toBeCloseTo(1, 3);
});

test("a post shows above a plate that it goes through, whichever was built first", () => {
  const redIn = (...bodies: Body[]) => {
    const { bytes } = drawTower(bodies, setOf(POST, PLATE), 200, 200)!;
    return count(bytes, ([red = 0, green = 0]) => red > 2 * green);
  };
  const [post, plate] = [body("r01", [0, 0, 30]), body("w01", [0, 0, 30])];
  expect(redIn(post, plate)).toBe(redIn(plate, post));
  expect(redIn(post, plate)).toBeLessThan(0.9 * redIn(post, body("w01", [0, 0, -2])));
});
