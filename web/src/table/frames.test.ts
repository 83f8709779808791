import { beforeEach, expect, test, vi } from "vitest";
import type { Body } from "../protocol";
import { FrameQueue, LONGEST_ANIMATION_MS, LONGEST_BACKLOG } from "./frames";
import { frame } from "./testing";

let queue: FrameQueue;
const told = () => queue.log.value.map((event) => event.phrase[0]);
const finish = () => queue.finish(queue.staged.value!.frame);

beforeEach(() => {
  vi.useFakeTimers();
  queue = new FrameQueue();
  queue.watch(true);
  queue.reset(frame(0));
});

test("nothing is told of a frame until the board has shown it", () => {
  queue.push(frame(1));
  queue.push(frame(2, { over: true }));
  expect(queue.staged.value).toMatchObject({ frame: { number: 1 }, before: { number: 0 } });
  expect([told(), queue.backlog.value]).toEqual([["move 0"], 1]);
  finish();
  expect([told(), queue.shown.value?.over]).toEqual([["move 0", "move 1"], false]);
  finish();
  expect(queue.shown.value?.over).toBe(true);
});

test("a late or repeated call does not cut the next animation short", () => {
  const first = frame(1);
  queue.push(first);
  queue.push(frame(2));
  queue.finish(first);
  queue.finish(first);
  expect(queue.shown.value?.number).toBe(1);
});

test("a reset drops what waits, and its log is not animated", () => {
  queue.push(frame(1));
  queue.push(frame(2));
  queue.reset(frame(7));
  expect(queue.staged.value).toMatchObject({ frame: { number: 7, events: [] }, before: null });
  expect([told(), queue.backlog.value]).toEqual([["move 7"], 0]);
});

test("a hidden tab keeps up with the game", () => {
  queue.push(frame(1));
  queue.push(frame(2));
  queue.watch(false);
  queue.push(frame(3));
  expect(told()).toEqual(["move 0", "move 1", "move 2", "move 3"]);
});

test("a board that is far behind skips animations but no line of the log", () => {
  for (let number = 1; number <= 100; number++) queue.push(frame(number));
  finish();
  expect(queue.backlog.value).toBe(LONGEST_BACKLOG - 1);
  expect(told()).toHaveLength(101 - LONGEST_BACKLOG);
});

test("a board that never finishes does not stop the game", () => {
  queue.push(frame(1));
  vi.advanceTimersByTime(LONGEST_ANIMATION_MS);
  expect(queue.shown.value?.number).toBe(1);
});

test("a frame without bodies keeps those of the frame before", () => {
  const bodies = [{ piece: "w01" } as Body];
  queue.push(frame(1, { bodies }));
  queue.push(frame(2));
  finish();
  expect(queue.staged.value).toMatchObject({ frame: { number: 2 }, bodies });
});
