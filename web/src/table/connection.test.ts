import { beforeEach, expect, test, vi } from "vitest";
import type { Reply, Request } from "../protocol";
import { Connection, PING_MS, SILENCE_MS } from "../lib/connection";
import { FakeSocket } from "./testing";

let connection: Connection;

beforeEach(() => {
  vi.useFakeTimers().clearAllTimers();
  FakeSocket.install();
  connection = new Connection<Request, Reply>("ws://table", () => ({ type: "hello" }), vi.fn());
  connection.open();
  FakeSocket.last.greet();
});

function waitForRetry(): number {
  const start = Date.now();
  FakeSocket.last.close();
  vi.advanceTimersToNextTimer();
  return Date.now() - start;
}

test("a lost socket opens again and says hello", () => {
  waitForRetry();
  expect(connection.status.value).toBe("lost");
  FakeSocket.last.greet();
  expect(FakeSocket.opened).toHaveLength(2);
  expect(FakeSocket.last.sent).toEqual([{ type: "hello" }]);
  expect(connection.status.value).toBe("open");
});

test("retries slow down to five seconds, and are quick again after a success", () => {
  const waits = Array.from({ length: 12 }, waitForRetry);
  expect(waits[0]).toBeLessThanOrEqual(250);
  expect(waits[11]).toBeGreaterThanOrEqual(2500);
  expect(Math.max(...waits)).toBeLessThanOrEqual(5000);
  FakeSocket.last.greet();
  expect(waitForRetry()).toBeLessThanOrEqual(250);
});

test("a quiet socket is pinged, and kept only if it answers", () => {
  vi.advanceTimersByTime(PING_MS);
  expect(FakeSocket.last.sent.at(-1)).toEqual({ type: "ping" });
  FakeSocket.last.reply({ type: "pong" });
  vi.advanceTimersByTime(PING_MS);
  expect(connection.status.value).toBe("open");
  vi.advanceTimersByTime(SILENCE_MS);
  expect(connection.status.value).toBe("lost");
});

test("a refused hello is tried again", () => {
  waitForRetry();
  FakeSocket.last.reply({ type: "error", code: "crowded", phrase: [] });
  vi.advanceTimersByTime(SILENCE_MS + 1000);
  expect(FakeSocket.opened).toHaveLength(3);
});

test("a network that comes back is tried at once", () => {
  FakeSocket.last.close();
  connection.probe();
  expect(FakeSocket.opened).toHaveLength(2);
});

test("a table that does not exist is not asked for again", () => {
  FakeSocket.last.close(4404);
  connection.probe();
  vi.runAllTimers();
  expect(connection.status.value).toBe("gone");
  expect(FakeSocket.opened).toHaveLength(1);
});

test("a closed connection stays closed", () => {
  connection.close();
  vi.runAllTimers();
  expect(FakeSocket.opened).toHaveLength(1);
});
