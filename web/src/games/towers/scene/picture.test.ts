import { expect, test } from "vitest";
import { block, UPRIGHT } from "../blocks.fixture";
import { drawPicture, pictureBounds } from "./picture";

function pixelsOf(id: string): number[][] {
  const { bytes } = drawPicture(block(id, [30, 30, 30]), UPRIGHT, 2);
  const pixels = Array.from({ length: bytes.length / 4 }, (_, index) => [
    ...bytes.slice(4 * index, 4 * index + 4),
  ]);
  return pixels.filter(([, , , alpha]) => alpha);
}

test("pictures are to scale", () => {
  const [small, large] = [10, 30].map((side) =>
    pictureBounds(block("w01", [side, side, side]), UPRIGHT),
  );
  expect(large?.width).toBeCloseTo(3 * (small?.width ?? 0));
});

test("a cube covers the area that its three faces project", () => {
  const [yaw, pitch] = [0.56, 0.46];
  const faces = (Math.sin(yaw) + Math.cos(yaw)) * Math.cos(pitch) + Math.sin(pitch);
  expect(pixelsOf("w01").length / (faces * 60 ** 2)).toBeCloseTo(1, 2);
});

test.each(["r01", "g01"])(
  "%s wears a pale mark, for those who cannot tell red from green",
  (id) => {
    const pixels = pixelsOf(id);
    const pale = pixels.filter((pixel) => Math.min(...pixel) > 125);
    expect(pale.length / pixels.length).toBeGreaterThan(0.02);
    expect(pale.length / pixels.length).toBeLessThan(0.3);
  },
);
