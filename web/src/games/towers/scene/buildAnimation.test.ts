import { expect, test } from "vitest";
import type { Build, Motion } from "../../../protocol";
import { body, UPRIGHT } from "../blocks.fixture";
import { BuildAnimation } from "./buildAnimation";
import { impactsOf, posesAt } from "./motion";

const FPS = 30;
const base = body("w01", [0, 0, 15]);

/** A piece that falls freely from 200 mm, and stops dead at 10 mm. */
const drop: Motion = {
  fps: FPS,
  pieces: ["w02"],
  frames: Array.from({ length: FPS + 1 }, (_, frame) => {
    return [50, 0, Math.max(10, 200 - 4905 * (frame / FPS) ** 2), ...UPRIGHT];
  }),
};

function buildOf(motion: Motion, fallen: number[]): Build {
  const placement = { at: [50, 0] as [number, number], turn: UPRIGHT };
  const bodies = [body("w02", [0, 0, 40])];
  return { piece: "w02", tower: 1, placement, height: 0, fallen, bodies, motion };
}

const heightAt = (animation: BuildAnimation, seconds: number) =>
  animation.bodiesAt(seconds).at(-1)?.position[2];

test("poses are found between frames, and stay put after the last", () => {
  const [first, second] = drop.frames.map((frame) => frame[2] ?? 0) as [number, number];
  expect(posesAt(drop, 0.5 / FPS).get("w02")?.position[2]).toBeCloseTo((first + second) / 2);
  expect(posesAt(drop, 99).get("w02")?.position).toEqual([50, 0, 10]);
});

test("a fall is silent until it lands", () => {
  const impacts = impactsOf(drop);
  expect(impacts).toHaveLength(1);
  expect(impacts[0]?.seconds).toBeCloseTo(Math.sqrt(190 / 4905), 1);
});

test("a piece that stands is lowered from the hand to where the server put it", () => {
  const still = buildOf({ fps: FPS, pieces: [], frames: [] }, []);
  const animation = new BuildAnimation(
    still,
    [base],
    { lowering: 0.3, speed: 1, linger: 1 },
    body("w02", [0, 0, 53]),
  );
  expect([heightAt(animation, 0), heightAt(animation, 0.3)]).toEqual([53, 40]);
  expect(animation.duration).toBe(0.3);
  expect(animation.bodiesAt(0.1)[0]).toEqual(base);
});

test("slow motion is the same fall, and only the fallen tower is swept up", () => {
  const [usual, slow] = [1, 0.2].map(
    (speed) => new BuildAnimation(buildOf(drop, [1]), [base], { lowering: 0, speed, linger: 1 }),
  ) as [BuildAnimation, BuildAnimation];
  expect(heightAt(slow, 0.5)).toBeCloseTo(heightAt(usual, 0.1) ?? NaN);
  expect([usual.duration, slow.duration]).toEqual([2, 6]);
  expect([usual.sizeAt(1, 1), usual.sizeAt(2, 1), usual.sizeAt(2, 2)]).toEqual([1, 0, 1]);
});

test("with reduced motion only the end of a fall is shown", () => {
  const animation = new BuildAnimation(buildOf(drop, [1]), [base], {
    lowering: 0,
    speed: Infinity,
    linger: 1,
  });
  expect([heightAt(animation, 0), animation.sizeAt(1, 1), animation.duration]).toEqual([10, 1, 1]);
});
