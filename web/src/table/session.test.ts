import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { arrivals } from "../player/profile";
import type { Frame, Placement, Say } from "../protocol";
import { RESEND_MS } from "./outbox";
import { Session } from "./session";
import { FakeSocket, TABLE, frame, seatView } from "./testing";

let session: Session;
let stop: () => void;

const tell = (next: Frame, reset = false) =>
  FakeSocket.last.reply({ type: "state", frame: next, reset });
const sent = (type: string) => FakeSocket.last.sent.filter((request) => request.type === type);

/** Starts a session as a newly loaded page does. */
function load(): void {
  session = new Session("abc", "ws://table");
  const stopSession = session.start();
  session.connection.open();
  stop = () => {
    stopSession();
    session.connection.close();
  };
}

function reconnect(now: Frame): void {
  FakeSocket.last.close();
  vi.advanceTimersToNextTimer();
  FakeSocket.last.greet();
  tell(now, true);
}

beforeEach(() => {
  vi.useFakeTimers();
  FakeSocket.install();
  load();
  session.frames.watch(true);
  FakeSocket.last.greet();
  tell(frame(3), true);
});

afterEach(() => {
  session.unanswered.value = null;
  stop();
});

test("a move asked for twice is sent once, with its ticket", () => {
  session.actions.play("money");
  session.actions.play("money");
  expect(sent("play")).toEqual([{ type: "play", seat: 0, ticket: 3, move: "money" }]);
});

test("signing in replaces a socket, but does not open one that the page is holding back", () => {
  const first = FakeSocket.last;
  arrivals.value++;
  const second = FakeSocket.last;
  expect(second).not.toBe(first);
  stop();
  stop = new Session("abc", "ws://table").start();
  arrivals.value++;
  expect(FakeSocket.last).toBe(second);
});

test("a move that never arrived is sent again with the same ticket", () => {
  session.actions.play("money");
  reconnect(frame(3));
  expect(sent("play")).toEqual([{ type: "play", seat: 0, ticket: 3, move: "money" }]);
});

test("a move that never arrived is sent by the next page, and then forgotten", () => {
  session.actions.play("money");
  for (const times of [1, 0]) {
    stop();
    load();
    FakeSocket.last.greet();
    tell(frame(3), true);
    expect(sent("play")).toHaveLength(times);
    tell(frame(4));
  }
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

test("without cookies, a seat's token is kept for as long as the page is open", () => {
  FakeSocket.last.reply({ type: "seated", token: "secret" });
  reconnect(frame(3));
  expect(sent("hello")).toMatchObject([{ tokens: ["secret"] }]);
});

const firstSaid = () => sent("say")[0] as Required<Say>;

test("chat lines are sent in order until they are confirmed, even after a reload", () => {
  session.chat.outbox.add("One");
  session.chat.outbox.add("Two");
  const { id } = firstSaid();
  stop();
  load();
  FakeSocket.last.greet();
  FakeSocket.last.reply({ type: "chat", lines: [], reset: true });
  FakeSocket.last.reply({ type: "error", code: "storage", phrase: ["Later."], line_id: id });
  vi.advanceTimersByTime(RESEND_MS);
  FakeSocket.last.reply({ type: "error", code: "stale", phrase: ["Said."], line_id: id });
  expect(sent("say")).toMatchObject([{ id, text: "One" }, { id, text: "One" }, { text: "Two" }]);
  expect(session.refusal.value).toBeNull();

  const line_id = session.chat.outbox.lines.value[0]!.id;
  FakeSocket.last.reply({ type: "error", code: "chat_full", phrase: ["Full."], line_id });
  expect([session.chat.outbox.lines.value, session.refusal.value]).toEqual([[], ["Full."]]);
});

test("sitting down is asked for once, until it is answered", () => {
  session.sit("Bo");
  session.sit("Bo");
  FakeSocket.last.reply({ type: "error", code: "name_taken", phrase: ["Taken."] });
  session.sit("Cy");
  expect(sent("sit")).toMatchObject([{ name: "Bo" }, { name: "Cy" }]);
});

test("a player is told of a seat that was freed before the start", () => {
  const waitWith = (yours: number[]) => {
    const seats = TABLE.seats.map((seat, at) =>
      yours.includes(at) ? seat : { ...seat, name: null },
    );
    FakeSocket.last.reply({ type: "table", table: { ...TABLE, status: "waiting", seats }, yours });
  };
  waitWith([0, 1]);
  expect(session.refusal.value).toBeNull();
  waitWith([0]);
  expect(session.refusal.value).toEqual(["The host has freed the seat of Bo."]);
});

test("a player is told of a seat that was handed over", () => {
  FakeSocket.last.reply({ type: "table", table: TABLE, yours: [0, 1] });
  FakeSocket.last.reply({ type: "table", table: TABLE, yours: [0] });
  expect(session.handedOver.value).toBe("Bo");
  FakeSocket.last.reply({ type: "table", table: TABLE, yours: [0, 1] });
  expect(session.handedOver.value).toBeNull();
});

test("a request made twice is sent once, until the server has dealt with it", () => {
  session.ask({ type: "add_bot", level: "easy" }, 2);
  session.ask({ type: "add_bot", level: "easy" }, 2);
  expect(sent("add_bot")).toHaveLength(2);
  FakeSocket.last.reply({ type: "pong" });
  session.ask({ type: "add_bot", level: "easy" });
  expect(sent("add_bot")).toHaveLength(3);
});

test("a hint or a refusal does not pass to the next player with the device", () => {
  FakeSocket.last.greet([0, 1]);
  session.frames.watch(false);
  session.askHint();
  FakeSocket.last.reply({
    type: "hint",
    seat: 0,
    move: "a",
    label: null,
    placement: null,
    reason: [],
  });
  session.refusal.value = ["No."];
  tell(frame(4, { to_move: [1], sights: [seatView(0), seatView(1, { ticket: 3 })] }));
  expect([session.hint.value, session.refusal.value]).toEqual([null, null]);
});

test("the server hears when the board has shown a frame that waits for a bot", () => {
  const seats = TABLE.seats.map((info, seat) => ({ ...info, stand_in: seat === 1 }));
  FakeSocket.last.reply({ type: "table", table: { ...TABLE, seats }, yours: [0] });
  tell(frame(4, { to_move: [1] }));
  expect(sent("shown")).toEqual([]);
  session.frames.finish(session.frames.staged.value!.frame);
  expect(sent("shown")).toEqual([{ type: "shown", number: 4 }]);
});
