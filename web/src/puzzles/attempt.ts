import { batch, computed, signal } from "@preact/signals";
import { spendClick } from "../app/clicks";
import type * as Wire from "../protocol";
import { language } from "../shared/language";
import { load, save } from "../shared/storage";
import { throttle } from "../table/throttle";
import type { Connect, Link, Reply, Request } from "./link";

const AIM_MS = 70;

/** What the browser keeps. The server works out the rest from the steps. */
interface Kept {
  steps: Wire.PuzzleStep[];
  chosen: string | null;
  /** Counts the changes to `steps`, so that a piece is picked up afresh after each. */
  round: number;
}

function keptFor(id: string): Kept {
  const { steps, chosen, round } = (load(`puzzle.${id}`) ?? {}) as Partial<Kept>;
  return {
    steps: Array.isArray(steps) ? steps : [],
    chosen: typeof chosen === "string" ? chosen : null,
    round: Number.isInteger(round) ? round! : 0,
  };
}

/** One player's try at one puzzle. Taking back asks nothing of the server, and so is instant. */
export class Attempt {
  readonly link: Link;
  readonly kept;
  /** The first stage and one for each step. Empty until the server has answered. */
  readonly stages = signal<Wire.PuzzleStage[]>([]);
  /** Counts the server's greetings. */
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
  /** While a build is being shown: the stage before it. */
  readonly building = signal<Wire.PuzzleStage | null>(null);
  readonly hasFallen = signal(false);
  /** A success is "owed" to the player's profile until the server has said that it is kept. */
  readonly success = signal<"owed" | "kept" | null>(null);
  readonly refusal = signal<Wire.Phrase | null>(null);
  /** Requests are numbered, so that the answer to one that was given up is known. */
  private asked = 0;

  /** The stage on show. */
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
    connect: Connect,
  ) {
    this.kept = signal(keptFor(id));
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

  /** The last build has been shown. */
  readonly endBuild = (): void => {
    if (!this.building.peek()) return;
    batch(() => {
      this.hasFallen.value = this.building.peek() === this.stages.peek().at(-1);
      if (!this.hasFallen.peek()) this.goOn(this.kept.peek().steps, null);
      this.building.value = null;
    });
  };

  /** Puts the last piece back in the hand, as it was held. One that is still moving counts. */
  takeBack(): void {
    const isFalling = this.building.peek() === this.stages.peek().at(-1);
    const last = this.kept.peek().steps.at(-1);
    if (this.unanswered.peek() || isFalling) batch(() => this.dropRequests());
    else if (last) this.keepWith(this.after - 1, last, false);
  }

  startAgain(): void {
    this.keep(0);
  }

  askHint(): void {
    if (this.isBusy.peek() || this.isAskingHint.peek()) return;
    this.isAskingHint.value = this.send({
      type: "ask_hint",
      number: ++this.asked,
      after: this.after,
    });
  }

  claim(profile: string): void {
    this.send({ type: "claim", profile });
  }

  private get after(): number {
    return this.kept.peek().steps.length;
  }

  private hello(): Wire.PuzzleHello {
    const { steps } = this.kept.peek();
    return { type: "hello", steps, language: language.peek() };
  }

  /** Until it has greeted, the server does not know the steps that a request counts on. */
  private send(request: Request): boolean {
    return this.link.status.peek() === "open" && this.link.send(request);
  }

  private remember(changes: Partial<Kept>): void {
    this.kept.value = { ...this.kept.peek(), ...changes };
    save(`puzzle.${this.id}`, this.kept.peek());
  }

  private goOn(steps: Wire.PuzzleStep[], chosen: string | null): void {
    this.remember({ steps, chosen, round: this.kept.peek().round + 1 });
    this.hand.value = null;
  }

  private dropRequests(): void {
    this.asked++;
    this.unanswered.value = this.building.value = this.suggested.value = null;
    this.hasFallen.value = this.isAskingHint.value = false;
    this.moving.value = [];
  }

  /** Goes back to after `count` steps. */
  private keep(count: number, chosen: string | null = null): void {
    batch(() => {
      this.dropRequests();
      this.goOn(this.kept.peek().steps.slice(0, count), chosen);
      this.stages.value = this.stages.peek().slice(0, count + 1);
    });
  }

  private keepWith(count: number, step: Wire.PuzzleStep, isHint: boolean): void {
    batch(() => {
      this.keep(count, step.piece);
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
    if (reply.type === "hint") this.keepWith(reply.kept, reply.step, true);
    if (reply.type === "verdict") this.receiveVerdict(reply);
    // After a lost connection the motion is sent again from its start.
    if (reply.type === "motion" && reply.start > (this.moving.peek().at(-1)?.start ?? -1))
      this.moving.value = [...this.moving.peek(), reply];
  }

  private receiveStages(stages: Wire.PuzzleStage[]): void {
    this.greetings.value++;
    this.isAskingHint.value = false;
    // Another release may judge a close call otherwise.
    if (stages.length <= this.after) this.keep(stages.length - 1);
    const known = this.stages.peek();
    this.stages.value = stages
      .slice(0, this.after + 1)
      .map((stage, index) => known[index] ?? stage);
    // A new socket knows of no success but the one that these stages show.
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
    if (!stage) return;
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
      // What the browser kept is damaged.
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
