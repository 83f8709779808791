import { afterEach, expect, test, vi } from "vitest";
import type { Build, Moving } from "../../../protocol";
import { body, UPRIGHT } from "../blocks.fixture";
import { BuildAnimation } from "./buildAnimation";
import { Playback } from "./playback";
import { buildSoFar, withFramesOf } from "./streaming";
import type { TableScene } from "./tableScene";

vi.mock("./impactSounds", () => ({ playImpactSounds: () => () => undefined }));
afterEach(() => vi.useRealTimers());

const FPS = 10;
const PACE = { lowering: 0.3, speed: 1, linger: 1 };
const before = [body("w01", [0, 0, 15])];
const at = (x: number, z: number) => [x, 0, z, ...UPRIGHT];

function part(start: number, pieces: string[], frames: number[][]): Moving {
  const placement = { at: [0, 0] as [number, number], turn: UPRIGHT };
  const motion = { fps: FPS, pieces, frames };
  return { type: "motion", number: 3, piece: "w02", tower: 1, placement, start, motion };
}

/** The new piece leans, and then drops and shoves the base. */
const parts = [
  part(0, ["w02"], [at(0, 40), at(1, 40), at(2, 39)]),
  part(
    3,
    ["w01", "w02"],
    [
      [...at(-1, 15), ...at(9, 25)],
      [...at(-2, 15), ...at(20, 7)],
    ],
  ),
];
const streamed = buildSoFar(parts, before);
const { frames } = streamed.motion;
const stored: Build = {
  ...streamed,
  fallen: [1],
  bodies: [body("w02", [20, 0, 7])],
  motion: { ...streamed.motion, fps: FPS / 2, frames: [frames[0]!, frames[2]!, frames[4]!] },
};

test("a piece is where it stood until a part lists it", () => {
  expect(frames.map((frame) => [frame[0], frame[2], frame[7]])).toEqual([
    [0, 15, 0],
    [0, 15, 1],
    [0, 15, 2],
    [-1, 15, 9],
    [-2, 15, 20],
  ]);
});

test("the verdict keeps the frames that were streamed, unless some are missing", () => {
  expect(withFramesOf(streamed, stored)).toEqual({ ...stored, motion: streamed.motion });
  expect(withFramesOf(buildSoFar([part(0, ["w02"], [at(0, 40)])], before), stored)).toBe(stored);
});

test("the camera draws back only once a piece drops, whether or not the verdict is in", () => {
  for (const build of [streamed, withFramesOf(streamed, stored)]) {
    const animation = new BuildAnimation(build, before, PACE);
    expect([0.55, 0.65].map((seconds) => animation.isFallingAt(seconds))).toEqual([false, true]);
  }
});

test("playback goes on from where it is, waits for late frames, and ends after the verdict", () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const starts: number[] = [];
  const scene = { play: (_: unknown, seconds: number) => starts.push(seconds) };
  const playback = new Playback(scene as unknown as TableScene, new Map());
  const onEnd = vi.fn();
  playback.show(new BuildAnimation(buildSoFar(parts.slice(0, 1), before), before, PACE));
  vi.advanceTimersByTime(5000);
  playback.show(new BuildAnimation(streamed, before, PACE));
  vi.advanceTimersByTime(100);
  playback.show(new BuildAnimation(withFramesOf(streamed, stored), before, PACE), onEnd);
  expect(starts).toEqual([0, 0.5, 0.6].map((seconds) => expect.closeTo(seconds) as number));
  vi.advanceTimersByTime(1090);
  expect(onEnd).not.toHaveBeenCalled();
  vi.advanceTimersByTime(20);
  expect(onEnd).toHaveBeenCalledOnce();
});
