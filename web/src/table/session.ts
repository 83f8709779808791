import { batch, computed, effect, signal } from "@preact/signals";
import t from "texts:session";
import { spendClick } from "../app/clicks";
import {
  forget,
  MOST_TOKENS,
  namesAt,
  playerName,
  recentTokens,
  remember,
  setSummary,
  summarise,
  tokensAt,
} from "../lobby/memory";
import { profileToken, readLink } from "../profile/link";
import type * as Wire from "../protocol";
import { language } from "../shared/language";
import type { BoardActions } from "./board";
import { Connection } from "./connection";
import { FrameQueue } from "./frames";
import { Outbox } from "./outbox";
import { nextHolder, NOBODY, ticketOf, uncovered } from "./seatViews";
import { throttle } from "./throttle";

const AIM_MS = 70;
/** As many as a hello may hold. */
const MOST_OTHER_TOKENS = 64;

/** Everything that this page knows of one table, and all that it can ask of it. */
export class Session {
  readonly connection: Connection;
  readonly outbox: Outbox;
  readonly frames = new FrameQueue();
  readonly table = signal<Wire.TableInfo | null>(null);
  readonly yours = signal<number[]>([]);
  /** The server's last word, which the board may not have reached yet. */
  readonly latest = signal<Wire.State | null>(null);
  /** When the turn clock runs out, by `Date.now()`. */
  readonly deadline = signal<number | null>(null);
  readonly holder = signal(NOBODY);
  readonly chat = signal<Wire.ChatLine[]>([]);
  readonly unread = signal<Wire.ChatLine[]>([]);
  readonly hand = signal<Wire.Hand | null>(null);
  /** The motion so far of a piece whose verdict is still to come. */
  readonly moving = signal<Wire.Moving[]>([]);
  readonly hint = signal<Wire.Hint | "asked" | null>(null);
  readonly refusal = signal<Wire.Phrase | null>(null);
  readonly unanswered = signal<Wire.Play | Wire.Place | null>(null);
  /** The last player of this device whose seat the host freed, until someone sits down again. */
  readonly removed = signal<string | null>(null);
  /** The player whose seat this device has lost to a revoked link. */
  readonly revoked = signal<string | null>(null);
  /** Whether this device is being shown what an undo would take back. */
  readonly isUndoOpen = signal(false);
  tokens: string[] = [];
  private askedName = "";
  /** Who sits here from this device, leaving out those who have asked to get up. */
  private names: string[];
  /** What was asked and has not been dealt with yet, as JSON. */
  private readonly inFlight = new Set<string>();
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

  /** The ticket of the seat shown, once the board has reached its turn and while that lasts. */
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
  };

  constructor(
    readonly id: string,
    address: string,
  ) {
    this.connection = new Connection(
      address,
      () => this.hello(),
      (reply) => batch(() => this.receive(reply)),
    );
    this.outbox = new Outbox(id, (request) => this.connection.send(request));
    this.names = namesAt(id);
  }

  /** Connects, and returns what ends the session. */
  start(): () => void {
    this.connection.open();
    const stops = [
      language.subscribe(() => this.connection.send(this.hello())),
      // Another tab may have opened a private link, or revoked one.
      computed(profileToken).subscribe(() => {
        if (this.table.peek() && !this.yours.peek().length) this.connection.send(this.hello());
      }),
      effect(() => {
        const frame = this.frames.shown.value;
        if (frame) this.holder.value = nextHolder(this.holder.peek(), frame, this.players.value);
      }),
      effect(() => this.reportShowing()),
      effect(() => this.reportShown()),
      this.ticket.subscribe(() => (this.hint.value = null)),
      // What one player was told is not for the next to hold the device.
      computed(() => this.holder.value.seat).subscribe(() => {
        this.hint.value = this.refusal.value = null;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.outbox.stop();
      this.connection.close();
    };
  }

  /** Sends what is not worth keeping for later, or says that it could not be sent. */
  ask(request: Wire.Request, times = 1): boolean {
    spendClick();
    // Enter pressed twice, or a second tap on a slow network, asks once.
    const text = JSON.stringify(request);
    if (this.inFlight.has(text)) return true;
    for (let sent = 0; sent < times; sent++) this.connection.send(request);
    // The server answers in order, so its pong says that the request has been dealt with.
    const isSent = this.connection.send({ type: "ping" });
    if (isSent) this.inFlight.add(text);
    this.refusal.value = isSent ? null : [t("offline")];
    return isSent;
  }

  sit(name: string): void {
    this.askedName = name;
    this.ask({ type: "sit", name });
  }

  unseat(seat: number): void {
    if (!this.ask({ type: "unseat", seat })) return;
    this.names = this.names.filter((name) => name !== this.table.peek()?.seats[seat]?.name);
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

  private hello(): Wire.Hello {
    this.inFlight.clear();
    this.tokens = [...new Set([...this.tokens, ...tokensAt(this.id)])].slice(-MOST_TOKENS);
    // This may be a rematch, which is open to the tokens of the table before it.
    const others = this.tokens.length ? [] : recentTokens().slice(0, MOST_OTHER_TOKENS);
    return {
      type: "hello",
      tokens: this.tokens,
      other_tokens: others,
      profile: readLink()?.token,
      language: language.peek(),
    };
  }

  /** On a shared device, only the clock of the player who has the screen runs. */
  private reportShowing(): void {
    const { seat, isCovered } = this.holder.value;
    const isGreeted = this.frames.resets.value > 0;
    if (isGreeted && this.yours.peek().length > 1 && this.table.peek()?.clock_seconds)
      this.connection.send({ type: "showing", seat: isCovered ? null : seat });
  }

  /** Bots wait for a board that is behind. */
  private reportShown(): void {
    const frame = this.frames.shown.value;
    const seats = frame?.to_move.map((seat) => this.table.peek()?.seats[seat]);
    if (frame && this.yours.peek().length && seats?.some((info) => info?.bot || info?.stand_in))
      this.connection.send({ type: "shown", number: frame.number });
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
        return this.receiveSeat(reply);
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
      case "chat":
        return this.receiveChat(reply);
    }
  }

  private receiveSeat({ token }: Wire.Seated): void {
    if (!this.tokens.length && this.askedName) playerName.value = this.askedName;
    this.removed.value = null;
    this.tokens.push(token);
    remember(this.id, this.tokens);
  }

  private receiveChat({ lines, reset }: Wire.Chat): void {
    this.chat.value = reset ? lines : [...this.chat.peek(), ...lines];
    if (!reset) this.unread.value = [...this.unread.peek(), ...lines];
    for (const line of lines) this.outbox.settle(line.id);
    if (reset) this.outbox.sendNext();
  }

  private setDeadline(secondsLeft: number | null | undefined): void {
    this.deadline.value = secondsLeft == null ? null : Date.now() + secondsLeft * 1000;
  }

  private receiveTable({ table, yours }: Wire.Table): void {
    const before = this.table.peek();
    if (yours.length > this.yours.peek().length) this.revoked.value = null;
    this.table.value = table;
    this.yours.value = yours;
    const summary = summarise(table, yours);
    const removed = this.names.find((name) => !summary.yours.includes(name));
    this.names = summary.yours;
    if (removed !== undefined) this.noteLostSeat(removed, table, before);
    if (yours.length) {
      remember(this.id, this.tokens);
      setSummary(this.id, summary);
    } else if (this.tokens.length) {
      this.tokens = [];
      forget(this.id);
    }
  }

  private noteLostSeat(name: string, table: Wire.TableInfo, before: Wire.TableInfo | null): void {
    const hadStarted = before !== null && before.status !== "waiting";
    if (hadStarted || table.seats.some((seat) => seat.name === name)) {
      this.revoked.value = name;
      // The seat has a new key, which this device's profile may have.
      if (before) this.connection.send(this.hello());
      return;
    }
    this.removed.value = name;
    // The waiting room says so for as long as it is shown.
    if (table.status !== "waiting") this.refusal.value = [t("removed", { name })];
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
    // What the dialog described is no longer the last entry.
    if (state.frame.number !== this.latest.peek()?.frame.number) this.isUndoOpen.value = false;
    this.latest.value = state;
    this.setDeadline(state.seconds_left);
    const move = this.unanswered.peek();
    if (move && (state.awaits_verdict || ticketOf(state.frame, move.seat) !== move.ticket))
      this.unanswered.value = null;
    if (!state.reset) return this.frames.push(state.frame);

    this.frames.reset(state.frame);
    this.hint.value = null;
    // These may have been lost with the last connection. The ticket keeps a move from counting twice.
    for (const request of [this.unanswered.peek(), ...this.checks.map((check) => check.request)]) {
      if (request) this.connection.send(request);
    }
  }

  private receiveError({ code, phrase, line_id }: Wire.Error): void {
    if (line_id) {
      if (this.outbox.refused(line_id, code)) this.refusal.value = phrase;
      return;
    }
    // No other error says which request it refuses, so nothing is waited for any longer.
    this.unanswered.value = null;
    this.inFlight.clear();
    if (this.hint.peek() === "asked") this.hint.value = null;
    for (const check of this.checks.splice(0)) check.answer(null);
    if (code !== "stale") this.refusal.value = phrase;
  }
}

/** The props of the components that show a table. */
export interface AtTable {
  session: Session;
  table: Wire.TableInfo;
}
