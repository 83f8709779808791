import { batch, computed, signal } from "@preact/signals";
import { spendClick } from "../../lib/clicks";
import type * as Wire from "../../protocol";
import { language } from "../../lib/language";
import { load, save } from "../../lib/storage";
import type { Draft } from "../../player/drafts";
import { playerId } from "../../player/profile";
import { throttle } from "../../table/throttle";
import type { Connect, Link, Reply, Request } from "./link";

const AIM_MS = 70;

/** What survives a reload. The server saves the steps, and this browser saves the rest. */
interface Kept {
  steps: Wire.PuzzleStep[];
  chosen: string | null;
  /** Counts the changes to `steps`, so that a piece is picked up afresh after each. */
  round: number;
}

function keptFor(id: string, steps: Wire.PuzzleStep[]): Kept {
  const { chosen, round } = (load(`hand.${id}`) ?? {}) as Partial<Kept>;
  return {
    steps,
    chosen: typeof chosen === "string" ? chosen : null,
    round: Number.isInteger(round) ? round! : 0,
  };
}

/** One player's attempt at one puzzle. Taking a step back needs no request, so it is instant. */
export class Attempt {
  readonly link: Link;
  readonly kept;
  /** The first stage and one for each step. Empty until the server has answered. */
  readonly stages = signal<Wire.PuzzleStage[]>([]);
  /** Counts the server's answers to `hello`, of which there is one for each connection. */
  readonly greetings = signal(0);
  readonly hand = signal<Wire.PuzzleHand | null>(null);
  /** A pose for the piece in hand: that of a hint, or the one that it had when it was taken back. */
  readonly suggested = signal<(Wire.PuzzleStep & { isHint: boolean }) | null>(null);
  readonly isAskingHint = signal(false);
  readonly unanswered = signal<Wire.PuzzlePlace | null>(null);
  readonly moving = signal<Wire.Moving[]>([]);
  /** The last build, numbered for its animation. */
  readonly frame = signal<{ number: number; build?: Wire.Build; over: false }>({
    number: 0,
    over: false,
  });
  /** The stage before the build that is being animated, if one is. */
  readonly building = signal<Wire.PuzzleStage | null>(null);
  readonly hasFallen = signal(false);
  /** The server's explanation of the last build, if that fell. It arrives after the verdict. */
  readonly why = signal<Wire.PuzzleWhy | null>(null);
  /** A success is "owed" to the player's profile until the server has said that it is kept. */
  readonly success = signal<"owed" | "kept" | null>(null);
  readonly refusal = signal<Wire.Phrase | null>(null);
  /** The number of the latest request. Answers with any other number are ignored. */
  private asked = 0;

  /** The stage that is on the screen. */
  readonly stage = computed(() => this.building.value ?? this.stages.value.at(-1));

  readonly piece = computed(() => {
    const { chosen } = this.kept.value;
    const offered = this.stage.value?.offered ?? [];
    return offered.find((piece) => piece === chosen) ?? offered[0];
  });

  /** Whether a piece has been let go, and has not come to rest on the screen yet. */
  readonly isBusy = computed(() => Boolean(this.unanswered.value ?? this.building.value));

  constructor(
    readonly id: string,
    steps: Wire.PuzzleStep[],
    readonly draft: Draft<"attempt">,
    connect: Connect,
  ) {
    this.kept = signal(keptFor(id, steps));
    this.link = connect(
      () => this.hello(),
      (reply) => batch(() => this.receive(reply)),
    );
  }

  choose(piece: string): void {
    if (this.isBusy.peek() || piece === this.piece.peek()) return;
    batch(() => {
      this.remember({ chosen: piece });
      this.hand.value = this.suggested.value = null;
      this.hasFallen.value = false;
    });
  }

  readonly aim = throttle(AIM_MS, (placement: Wire.Placement) => {
    const piece = this.piece.peek();
    if (piece && !this.isBusy.peek())
      this.send({ type: "aim", after: this.after, step: { piece, placement } });
  });

  readonly place = (placement: Wire.Placement): void => {
    const piece = this.piece.peek();
    if (!piece || this.isBusy.peek()) return;
    spendClick();
    const step = { piece, placement };
    const request: Wire.PuzzlePlace = {
      type: "place",
      number: ++this.asked,
      after: this.after,
      step,
    };
    batch(() => {
      this.unanswered.value = request;
      this.refusal.value = this.suggested.value = null;
      this.hasFallen.value = this.isAskingHint.value = false;
    });
    this.send(request);
  };

  /** Moves on, once the animation of the last build has ended. */
  readonly endBuild = (): void => {
    if (!this.building.peek()) return;
    batch(() => {
      this.hasFallen.value = this.building.peek() === this.stages.peek().at(-1);
      if (!this.hasFallen.peek()) this.startRound(this.kept.peek().steps, null);
      this.building.value = null;
    });
  };

  /** Puts the last piece back in the hand as it was held, even if it is still moving. */
  takeBack(): void {
    const isFalling = this.building.peek() === this.stages.peek().at(-1);
    const last = this.kept.peek().steps.at(-1);
    if (this.unanswered.peek() || isFalling) batch(() => this.dropRequests());
    else if (last) this.rewindAndSuggest(this.after - 1, last, false);
  }

  startAgain(): void {
    this.rewind(0);
  }

  askHint(): void {
    if (this.isBusy.peek() || this.isAskingHint.peek()) return;
    this.isAskingHint.value = this.send({
      type: "ask_hint",
      number: ++this.asked,
      after: this.after,
    });
  }

  /** Shows other steps: those saved by another tab or device, or with `saves`, an earlier attempt. */
  replaceSteps(steps: Wire.PuzzleStep[], saves = false): void {
    batch(() => {
      this.dropRequests();
      this.kept.value = { steps, chosen: null, round: this.kept.peek().round + 1 };
      this.stages.value = [];
      this.hand.value = null;
    });
    if (saves) this.draft.save(steps);
    this.link.open();
  }

  private get after(): number {
    return this.kept.peek().steps.length;
  }

  private hello(): Wire.PuzzleHello {
    const { steps } = this.kept.peek();
    return { type: "hello", steps, language: language.peek() };
  }

  /** Sends a request, unless the server has yet to answer `hello` and so does not know the steps. */
  private send(request: Request): boolean {
    return this.link.status.peek() === "open" && this.link.send(request);
  }

  private remember(changes: Partial<Kept>): void {
    const before = this.kept.peek();
    const { steps, ...hand } = (this.kept.value = { ...before, ...changes });
    save(`hand.${this.id}`, hand);
    const isChanged = JSON.stringify(steps) !== JSON.stringify(before.steps);
    if (isChanged && playerId.peek()) this.draft.save(steps);
  }

  private startRound(steps: Wire.PuzzleStep[], chosen: string | null): void {
    this.remember({ steps, chosen, round: this.kept.peek().round + 1 });
    this.hand.value = null;
  }

  private dropRequests(): void {
    this.asked++;
    this.unanswered.value = this.building.value = this.suggested.value = null;
    this.hasFallen.value = this.isAskingHint.value = false;
    this.moving.value = [];
  }

  /** Takes back all but the first `count` steps. */
  private rewind(count: number, chosen: string | null = null): void {
    batch(() => {
      this.dropRequests();
      this.startRound(this.kept.peek().steps.slice(0, count), chosen);
      this.stages.value = this.stages.peek().slice(0, count + 1);
    });
  }

  private rewindAndSuggest(count: number, step: Wire.PuzzleStep, isHint: boolean): void {
    batch(() => {
      this.rewind(count, step.piece);
      this.suggested.value = { ...step, isHint };
    });
  }

  private receive(reply: Reply): void {
    if (reply.type === "table") return this.receiveStages(reply.stages);
    if (reply.type === "error") return this.receiveError(reply);
    if (reply.type === "claimed") this.success.value = "kept";
    if (reply.type === "hand") {
      const isCurrent = reply.after === this.after && reply.piece === this.piece.peek();
      if (isCurrent && !this.building.peek()) this.hand.value = reply;
    }
    if (!("number" in reply) || reply.number !== this.asked) return;
    if (reply.type === "hint") this.rewindAndSuggest(reply.kept, reply.step, true);
    if (reply.type === "why") this.why.value = reply;
    if (reply.type === "verdict") this.receiveVerdict(reply);
    // After a lost connection the motion is sent again from its start.
    if (reply.type === "motion" && reply.start > (this.moving.peek().at(-1)?.start ?? -1))
      this.moving.value = [...this.moving.peek(), reply];
  }

  private receiveStages(stages: Wire.PuzzleStage[]): void {
    this.greetings.value++;
    this.isAskingHint.value = false;
    // A saved step may fall now, if the server's physics has changed since it was saved.
    if (stages.length <= this.after) this.rewind(stages.length - 1);
    const known = this.stages.peek();
    this.stages.value = stages
      .slice(0, this.after + 1)
      .map((stage, index) => known[index] ?? stage);
    // A new socket stores a success only if these stages end in one, so stop waiting for another.
    if (this.success.peek() === "owed") this.success.value = null;
    this.noteSuccess(stages.at(-1)!);
    const request = this.unanswered.peek();
    if (request) this.send(request);
  }

  private receiveVerdict({ build, stage }: Wire.PuzzleVerdict): void {
    const request = this.unanswered.peek();
    if (!request) return;
    this.building.value = this.stage.peek()!;
    this.frame.value = { number: this.frame.peek().number + 1, build, over: false };
    this.unanswered.value = null;
    this.moving.value = [];
    this.why.value = null;
    if (!stage) return void this.send({ type: "ask_why", number: request.number });
    this.remember({ steps: [...this.kept.peek().steps, request.step] });
    this.stages.value = [...this.stages.peek(), stage];
    this.noteSuccess(stage);
  }

  private noteSuccess({ is_solved }: Wire.PuzzleStage): void {
    if (is_solved) this.success.value = this.success.peek() ?? "owed";
  }

  private receiveError({ code, phrase }: Wire.Error): void {
    const isGreeted = this.link.status.peek() === "open";
    if (!isGreeted && ["malformed", "too_large"].includes(code) && this.after) {
      // The server could not read the saved steps, so they are discarded.
      this.startAgain();
      return this.link.open();
    }
    this.refusal.value = phrase;
    if (!isGreeted) return;
    this.unanswered.value = null;
    this.isAskingHint.value = false;
    this.moving.value = [];
  }
}
