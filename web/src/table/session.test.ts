import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { remember, tokensAt } from "../lobby/memory";
import type { Frame, Placement, Say } from "../protocol";
import { RESEND_MS } from "./outbox";
import { Session } from "./session";
import { FakeSocket, TABLE, frame, seatView } from "./testing";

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

const firstSaid = () => sent("say")[0] as Required<Say>;

test("chat lines are sent in order until they are confirmed, even after a reload", () => {
  session.outbox.add("One");
  session.outbox.add("Two");
  const { id } = firstSaid();
  stop();
  session = new Session("abc", "ws://table");
  stop = session.start();
  FakeSocket.last.greet();
  FakeSocket.last.reply({ type: "chat", lines: [], reset: true });
  FakeSocket.last.reply({ type: "error", code: "storage", phrase: ["Later."], line_id: id });
  vi.advanceTimersByTime(RESEND_MS);
  FakeSocket.last.reply({ type: "error", code: "stale", phrase: ["Said."], line_id: id });
  expect(sent("say")).toMatchObject([{ id, text: "One" }, { id, text: "One" }, { text: "Two" }]);
  expect(session.refusal.value).toBeNull();

  const line_id = session.outbox.lines.value[0]!.id;
  FakeSocket.last.reply({ type: "error", code: "chat_full", phrase: ["Full."], line_id });
  expect([session.outbox.lines.value, session.refusal.value]).toEqual([[], ["Full."]]);
});

test("a table with no known seat is offered the tokens of other tables", () => {
  remember("before", ["old token"]);
  stop();
  session = new Session("rematch", "ws://table");
  stop = session.start();
  FakeSocket.last.greet();
  expect(sent("hello")[0]).toMatchObject({ tokens: [] });
  expect(sent("hello")[0]).toHaveProperty("other_tokens", expect.arrayContaining(["old token"]));
});

test("sitting down is asked for once, until it is answered", () => {
  session.sit("Bo");
  session.sit("Bo");
  FakeSocket.last.reply({ type: "error", code: "name_taken", phrase: ["Taken."] });
  session.sit("Cy");
  expect(sent("sit")).toMatchObject([{ name: "Bo" }, { name: "Cy" }]);
});

test("a player is told of losing a seat, unless they gave it up", () => {
  const waitWith = (yours: number[]) => {
    const seats = TABLE.seats.map((seat, at) =>
      yours.includes(at) ? seat : { ...seat, name: null },
    );
    FakeSocket.last.reply({ type: "table", table: { ...TABLE, status: "waiting", seats }, yours });
  };
  waitWith([0, 1]);
  session.unseat(0);
  waitWith([1]);
  expect(session.removed.value).toBeNull();
  waitWith([]);
  expect(session.removed.value).toBe("Bo");
});

test("a seat lost to a revoked link is asked for once more, as the profile may still hold it", () => {
  FakeSocket.last.reply({ type: "table", table: TABLE, yours: [0, 1] });
  const hellos = sent("hello").length;
  for (const yours of [[0], [0]]) FakeSocket.last.reply({ type: "table", table: TABLE, yours });
  expect([session.revoked.value, sent("hello").length]).toEqual(["Bo", hellos + 1]);
  FakeSocket.last.reply({ type: "table", table: TABLE, yours: [0, 1] });
  expect(session.revoked.value).toBeNull();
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
