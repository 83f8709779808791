import { beforeEach, expect, test, vi } from "vitest";
import type { Body } from "../../protocol";
import { frame } from "../../table/testing";
import { PAUSE_MS, Playback } from "./playback";

const bodies = [{ piece: "w01" } as Body];
let playback: Playback;
const finish = () => playback.finish(playback.staged.value.frame);

beforeEach(() => {
  vi.useFakeTimers();
  playback = new Playback([frame(0), frame(1, { bodies }), frame(2), frame(3, { bodies: [] })]);
});

test("a step is animated before it is told, and a jump is not animated", () => {
  playback.step();
  expect(playback.staged.value.before?.number).toBe(0);
  expect(playback.log.value).toHaveLength(1);
  finish();
  expect(playback.log.value).toHaveLength(2);
  playback.jump(2);
  expect(playback.staged.value).toMatchObject({ before: null, bodies });
});

test.each([
  [-5, 0],
  [99, 3],
  [NaN, 0],
  [1.4, 1],
])("a jump to %d lands on %d", (wanted, index) => {
  playback.jump(wanted);
  expect(playback.index).toBe(index);
});

test("playing waits for the board, stops at the end, and starts over from there", () => {
  playback.toggle();
  vi.advanceTimersByTime(10 * PAUSE_MS);
  expect(playback.index).toBe(1);
  for (let move = 0; move < 3; move++) {
    finish();
    vi.advanceTimersByTime(PAUSE_MS);
  }
  expect([playback.index, playback.isPlaying.value]).toEqual([3, false]);
  playback.toggle();
  expect(playback.index).toBe(1);
});

test("a pause holds between two moves", () => {
  playback.toggle();
  finish();
  playback.toggle();
  vi.runAllTimers();
  expect(playback.index).toBe(1);
});

test("steps skip the moves that show nothing, but a jump can land on one", () => {
  playback.stopOnlyAt([2]);
  playback.step();
  expect([playback.index, playback.staged.value.before?.number]).toEqual([2, 1]);
  playback.stepBack();
  expect(playback.index).toBe(0);
  playback.jump(1);
  playback.step();
  playback.step();
  expect(playback.index).toBe(3);
});
