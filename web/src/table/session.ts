import { batch, computed, effect, signal } from "@preact/signals";
import t from "texts:session";
import { spendClick } from "../lib/clicks";
import { arrivals } from "../player/profile";
import { dropUnsent, keepUnsent, listUnsent } from "../player/unsent";
import type * as Wire from "../protocol";
import { language } from "../lib/language";
import type { BoardActions } from "./board";
import { Connection } from "../lib/connection";
import { Calls } from "./calls";
import { Conversation } from "./conversation";
import { FrameQueue } from "./frames";
import { playerToken, seatTokens } from "./seatTokens";
import { nextHolder, NOBODY, seatViewOf, ticketOf, uncovered } from "./seatViews";
import { throttle } from "./throttle";

const AIM_MS = 70;
/** The most seat tokens that a hello may hold. */
const MOST_TOKENS = 32;

type Move = Wire.Play | Wire.Place;

/** Holds the state of one table as this page knows it, and sends the player's requests. */
export class Session {
  readonly connection: Connection;
  readonly chat: Conversation;
  readonly frames = new FrameQueue();
  readonly calls = new Calls(this.frames, (call) => this.connection.send(call));
  readonly table = signal<Wire.TableInfo | null>(null);
  readonly yours = signal<number[]>([]);
  /** The latest state from the server. The board may still be showing an earlier one. */
  readonly latest = signal<Wire.State | null>(null);
  /** When the turn clock runs out, by `Date.now()`. */
  readonly deadline = signal<number | null>(null);
  readonly holder = signal(NOBODY);
  readonly hand = signal<Wire.Hand | null>(null);
  /** The motion so far of a piece whose verdict is still to come. */
  readonly moving = signal<Wire.Moving[]>([]);
  readonly hint = signal<Wire.Hint | "asked" | null>(null);
  readonly refusal = signal<Wire.Phrase | null>(null);
  /** Whether the server has refused to show the table, because it is someone else's daily try. */
  readonly isPrivate = signal(false);
  /** The move that the server has not confirmed. It is stored, so that a reload does not lose it. */
  readonly unanswered = signal<Move | null>(null);
  /** The name on a seat that has just been handed over to another player. */
  readonly handedOver = signal<string | null>(null);
  /** Whether this device is being shown what an undo would take back. */
  readonly isUndoOpen = signal(false);
  /** The names on this device's seats. */
  private names: string[] = [];
  /** The requests that the server has not handled yet, as JSON. */
  private readonly inFlight = new Set<string>();
  /** The value of `arrivals` when the socket was opened, which tells whose cookie it has. */
  private arrivalsSeen = arrivals.peek();
  private nameToSeat: string | null = null;
  private checks: { request: Wire.Check; answer: (refusal: Wire.Phrase | null) => void }[] = [];

  /** The seats of this device that a person is playing. */
  readonly players = computed(() =>
    this.yours.value.filter((seat) => {
      const info = this.table.value?.seats[seat];
      return !info?.stand_in && !info?.conceded;
    }),
  );

  readonly awaitsVerdict = computed(
    () => this.moving.value.length > 0 || Boolean(this.latest.value?.awaits_verdict),
  );

  /** The ticket with which the seat on screen may move now, or null if it may not. */
  readonly ticket = computed(() => {
    const { seat, isCovered } = this.holder.value;
    const ticket = ticketOf(this.frames.shown.value, seat);
    const seatView = this.frames.shown.value?.sights.find((each) => each.seat === seat);
    const isPlayed = seatView?.on_behalf || this.players.value.includes(seat ?? -1);
    const isCurrent = ticket === ticketOf(this.latest.value?.frame ?? null, seat);
    return isPlayed && isCurrent && !isCovered && !this.awaitsVerdict.value ? ticket : null;
  });

  readonly actions: BoardActions = {
    play: (move) => this.move({ type: "play", move }),
    place: (placement) => this.move({ type: "place", placement }),
    aim: throttle(AIM_MS, (placement: Wire.Placement) => {
      const canAim = this.ticket.peek() !== null && !this.unanswered.peek();
      if (canAim) this.connection.send({ type: "aim", seat: this.seat, placement });
    }),
    check: (move) =>
      new Promise((answer) => {
        const request = { type: "check", seat: this.seat, move } as const;
        this.checks.push({ request, answer });
        this.connection.send(request);
      }),
    bidUpTo: (limit) => this.ask({ type: "bid_up_to", seat: this.seat, limit }),
    undo: () => (this.isUndoOpen.value = true),
    correct: (move) => this.correct(move),
  };

  /** With `isScreen`, the session only watches, whichever seats this browser holds. */
  constructor(
    readonly id: string,
    address: string,
    private readonly options: { isScreen?: boolean } = {},
  ) {
    this.connection = new Connection(
      address,
      () => {
        this.arrivalsSeen = arrivals.peek();
        return this.hello();
      },
      (reply) => batch(() => this.receive(reply)),
    );
    this.chat = new Conversation(
      this.storageKey,
      (line) => this.connection.send(line),
      () => this.yours.peek().length && this.connection.send({ type: "read" }),
    );
    const [move] = listUnsent<Move>(this.moveKey).map(([, each]) => each);
    if (typeof move?.ticket === "number") this.unanswered.value = move as Move;
  }

  /** Starts to follow the table, and returns a function that stops. The caller opens the socket. */
  start(): () => void {
    const stops = [
      language.subscribe(() => this.connection.send(this.hello())),
      arrivals.subscribe((count) => count !== this.arrivalsSeen && this.connection.reopen()),
      this.unanswered.subscribe((move) =>
        move ? keepUnsent(this.moveKey, move) : dropUnsent(this.moveKey),
      ),
      effect(() => {
        const frame = this.frames.shown.value;
        if (frame) this.holder.value = nextHolder(this.holder.peek(), frame, this.players.value);
      }),
      this.calls.start(),
      effect(() => this.reportShowing()),
      effect(() => this.reportShown()),
      this.ticket.subscribe(() => (this.hint.value = null)),
      // A hint or a refusal must not be shown to the next player who holds the device.
      computed(() => this.holder.value.seat).subscribe(() => {
        this.hint.value = this.refusal.value = null;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.chat.outbox.stop();
    };
  }

  /** Sends a request that is not kept for later. Offline, it shows a refusal and returns false. */
  ask(request: Wire.Request, times = 1): boolean {
    spendClick();
    // A request that is repeated before its answer, as by a second tap, is sent only once.
    const text = JSON.stringify(request);
    if (this.inFlight.has(text)) return true;
    for (let sent = 0; sent < times; sent++) this.connection.send(request);
    // The server answers in order, so its pong says that the request has been dealt with.
    const isSent = this.connection.send({ type: "ping" });
    if (isSent) this.inFlight.add(text);
    this.refusal.value = isSent ? null : [t("offline")];
    return isSent;
  }

  /** Takes a seat. A browser that has just become a player first reconnects with its new cookie. */
  sit(name: string): void {
    this.nameToSeat = name;
    if (this.arrivalsSeen === arrivals.peek()) this.sitNow();
  }

  undo(agrees: boolean): void {
    this.isUndoOpen.value = false;
    this.ask({ type: "undo", number: this.frames.shown.peek()?.number ?? 0, agrees });
  }

  askHint(): void {
    if (this.hint.peek() === "asked") return;
    if (this.ask({ type: "ask_hint", seat: this.seat })) this.hint.value = "asked";
  }

  uncover(): void {
    this.holder.value = uncovered(this.holder.peek().seat, this.frames.shown.peek()!);
  }

  private get seat(): number {
    return this.holder.peek().seat ?? 0;
  }

  /** A big screen must not take up the unsent moves and lines of a player in the same browser. */
  private get storageKey(): string {
    return `${this.options.isScreen ? "screen" : "table"} ${this.id}`;
  }

  private get moveKey(): string {
    return `${this.storageKey} move`;
  }

  private hello(): Wire.Hello {
    this.inFlight.clear();
    const [tokens, profile] = [seatTokens.slice(0, MOST_TOKENS), playerToken.peek() ?? undefined];
    const holder = this.options.isScreen ? { screen: true } : { tokens, profile };
    return { type: "hello", ...holder, language: language.peek(), calls: true };
  }

  private sitNow(): void {
    if (this.nameToSeat !== null) this.ask({ type: "sit", name: this.nameToSeat });
    this.nameToSeat = null;
  }

  /** On a shared device, only the clock of the player who has the screen runs. */
  private reportShowing(): void {
    const { seat, isCovered } = this.holder.value;
    const isGreeted = this.frames.resets.value > 0;
    if (isGreeted && this.yours.peek().length > 1 && this.table.peek()?.clock_seconds)
      this.connection.send({ type: "showing", seat: isCovered ? null : seat });
  }

  /** Tells the server which frame is on screen, because bots wait for a board that is behind. */
  private reportShown(): void {
    const frame = this.frames.shown.value;
    const seats = frame?.to_move.map((seat) => this.table.peek()?.seats[seat]);
    if (frame && this.yours.peek().length && seats?.some((info) => info?.bot || info?.stand_in))
      this.connection.send({ type: "shown", number: frame.number });
  }

  /** A correction is made by the seat shown if its player is here, or else by another seat held. */
  private correct(move: string): void {
    const frame = this.frames.shown.peek()!;
    const present = this.players.peek();
    const seat = present.includes(this.seat) ? this.seat : (present[0] ?? this.yours.peek()[0]!);
    this.ask({ type: "play", seat, ticket: seatViewOf(frame, seat).ticket, move });
  }

  private move(
    move: Pick<Wire.Play, "type" | "move"> | Pick<Wire.Place, "type" | "placement">,
  ): void {
    const ticket = this.ticket.peek();
    if (ticket === null || this.unanswered.peek()) return;
    const request = { ...move, seat: this.seat, ticket };
    spendClick();
    this.unanswered.value = request;
    this.refusal.value = null;
    this.connection.send(request);
  }

  private receive(reply: Wire.Reply): void {
    switch (reply.type) {
      case "table":
        return this.receiveTable(reply);
      case "state":
        return this.receiveState(reply);
      case "error":
        return this.receiveError(reply);
      case "pong":
        return this.inFlight.clear();
      case "seated":
        return void seatTokens.unshift(reply.token);
      case "clock":
        return this.setDeadline(reply.seconds_left);
      case "hand":
        this.hand.value = reply;
        return;
      case "motion":
        return this.receiveMotion(reply);
      case "hint":
        if (this.hint.peek() === "asked" && reply.seat === this.seat) this.hint.value = reply;
        return;
      case "checked":
        for (const check of this.checks)
          if (check.request.move === reply.move) check.answer(reply.refusal);
        this.checks = this.checks.filter((check) => check.request.move !== reply.move);
        return;
      case "calls":
        return this.calls.receive(reply);
      case "chat":
        return this.chat.receive(reply);
    }
  }

  private setDeadline(secondsLeft: number | null | undefined): void {
    this.deadline.value = secondsLeft == null ? null : Date.now() + secondsLeft * 1000;
  }

  private receiveTable({ table, yours }: Wire.Table): void {
    const before = this.table.peek();
    if (yours.length > this.yours.peek().length) this.handedOver.value = null;
    this.table.value = table;
    this.yours.value = yours;
    const names = yours.flatMap((seat) => table.seats[seat]?.name ?? []);
    const lost = this.names.find((name) => !names.includes(name));
    this.names = names;
    if (lost !== undefined) this.noteLostSeat(lost, table, before);
    this.sitNow();
  }

  private noteLostSeat(name: string, table: Wire.TableInfo, before: Wire.TableInfo | null): void {
    const wasFreed =
      before?.status === "waiting" && table.seats.every((seat) => seat.name !== name);
    if (wasFreed) this.refusal.value = [t("removed", { name })];
    else this.handedOver.value = name;
  }

  private receiveMotion(part: Wire.Moving): void {
    const parts = this.moving.peek();
    // After a lost connection the motion is sent again from its start.
    if (part.start > (parts.at(-1)?.start ?? -1)) this.moving.value = [...parts, part];
    this.hand.value = this.unanswered.value = null;
  }

  private receiveState(state: Wire.State): void {
    if (!state.awaits_verdict || state.frame.number !== this.moving.peek()[0]?.number)
      this.moving.value = [];
    if (state.reset || state.frame.number !== this.latest.peek()?.frame.number)
      this.hand.value = null;
    // The undo dialog describes the last entry, so it closes when another is made.
    const { frame, undo } = this.latest.peek() ?? {};
    if (state.frame.number !== frame?.number || state.undo?.events !== undo?.events)
      this.isUndoOpen.value = false;
    this.latest.value = state;
    this.setDeadline(state.seconds_left);
    const move = this.unanswered.peek();
    if (move && (state.awaits_verdict || ticketOf(state.frame, move.seat) !== move.ticket))
      this.unanswered.value = null;
    if (!state.reset) return this.frames.push(state.frame);

    this.frames.reset(state.frame);
    this.hint.value = null;
    // These requests may have been lost with the last connection. The ticket keeps a move from counting twice.
    for (const request of [this.unanswered.peek(), ...this.checks.map((check) => check.request)]) {
      if (request) this.connection.send(request);
    }
  }

  private receiveError({ code, phrase, line_id }: Wire.Error): void {
    if (line_id) {
      if (this.chat.outbox.refused(line_id, code)) this.refusal.value = phrase;
      return;
    }
    // Other errors do not say which request they refuse, so every pending request is given up.
    this.unanswered.value = this.calls.unanswered.value = null;
    this.inFlight.clear();
    if (this.hint.peek() === "asked") this.hint.value = null;
    for (const check of this.checks.splice(0)) check.answer(null);
    this.isPrivate.value = code === "private_try";
    if (code !== "stale") this.refusal.value = phrase;
  }
}

/** The props of the components that show a table. */
export interface AtTable {
  session: Session;
  table: Wire.TableInfo;
}
