import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { tokensAt } from "../lobby/memory";
import type { Frame, Placement } from "../protocol";
import { Session } from "./session";
import { FakeSocket, frame, seatView } from "./testing";

let session: Session;
let stop: () => void;

const tell = (next: Frame, reset = false) =>
  FakeSocket.last.reply({ type: "state", frame: next, reset });
const sent = (type: string) => FakeSocket.last.sent.filter((request) => request.type === type);

function reconnect(now: Frame): void {
  FakeSocket.last.close();
  vi.advanceTimersToNextTimer();
  FakeSocket.last.greet();
  tell(now, true);
}

beforeEach(() => {
  vi.useFakeTimers();
  FakeSocket.install();
  session = new Session("abc", "ws://table");
  stop = session.start();
  session.frames.watch(true);
  FakeSocket.last.greet();
  tell(frame(3), true);
});

afterEach(() => stop());

test("a move asked for twice is sent once, with its ticket", () => {
  session.actions.play("money");
  session.actions.play("money");
  expect(sent("play")).toEqual([{ type: "play", seat: 0, ticket: 3, move: "money" }]);
});

test("a move that never arrived is sent again with the same ticket", () => {
  session.actions.play("money");
  reconnect(frame(3));
  expect(sent("play")).toEqual([{ type: "play", seat: 0, ticket: 3, move: "money" }]);
});

test("a move whose answer was lost is not sent again", () => {
  session.actions.play("money");
  reconnect(frame(4));
  expect(sent("play")).toEqual([]);
  expect(session.unanswered.value).toBeNull();
});

test("nobody moves in a position that the board has not reached", () => {
  tell(frame(4));
  expect(session.ticket.value).toBeNull();
  session.frames.finish(session.frames.staged.value!.frame);
  expect(session.ticket.value).toBe(4);
});

test("another seat's secret choice does not interrupt one's own", () => {
  tell(frame(4, { sights: [seatView(0, { ticket: 3 })] }));
  expect(session.ticket.value).toBe(3);
});

test("a refusal is shown and frees the player, and a repeat is not mentioned", () => {
  session.actions.play("offer R");
  FakeSocket.last.reply({ type: "error", code: "stale", phrase: ["Counted."] });
  expect(session.refusal.value).toBeNull();
  session.actions.play("offer R");
  FakeSocket.last.reply({ type: "error", code: "illegal", phrase: ["Too little."] });
  expect(session.refusal.value).toEqual(["Too little."]);
  expect(session.unanswered.value).toBeNull();
});

test("checks get their own answers, across a reconnection", async () => {
  const answers = Promise.all([
    session.actions.check("offer R"),
    session.actions.check("offer RR"),
  ]);
  reconnect(frame(3));
  expect(sent("check")).toHaveLength(2);
  FakeSocket.last.reply({ type: "checked", move: "offer RR", refusal: null });
  FakeSocket.last.reply({ type: "checked", move: "offer R", refusal: ["No."] });
  expect(await answers).toEqual([["No."], null]);
});

test("a stream of aims is thinned to its first and its last", () => {
  const at = (x: number): Placement => ({ at: [x, 0], turn: [0, 0, 0, 1] });
  for (let x = 0; x < 50; x++) session.actions.aim(at(x));
  vi.advanceTimersByTime(1000);
  expect(sent("aim")).toMatchObject([{ placement: at(0) }, { placement: at(49) }]);
});

test("a seat is kept for the next visit, even where nothing can be stored", () => {
  FakeSocket.last.reply({ type: "seated", token: "secret" });
  expect(tokensAt("abc")).toEqual(["secret"]);
  reconnect(frame(3));
  expect(sent("hello")).toMatchObject([{ tokens: ["secret"] }]);
});
