import { batch, computed, effect, signal } from "@preact/signals";
import type * as Wire from "../protocol";
import type { FrameQueue } from "./frames";

/** Holds the calls of "stands" or "falls" at one table, and sends those of this device. */
export class Calls {
  /** The calls as of the frame on the board, so that new points do not give a verdict away. */
  readonly shown = signal<Wire.Calls | null>(null);
  /** With real wood, when the calls on the piece in hand close, by `Date.now()`. */
  readonly closesAt = signal<number | null>(null);
  /** The call that the server has not confirmed. */
  readonly unanswered = signal<Wire.Call | null>(null);
  private readonly latest = signal<Wire.Calls | null>(null);

  /** The piece that can be called, once the board has reached it. */
  readonly piece = computed(() => {
    const piece = this.latest.value?.piece ?? null;
    return piece === this.shown.value?.piece ? piece : null;
  });

  constructor(
    private readonly frames: FrameQueue,
    private readonly send: (call: Wire.Call) => void,
  ) {}

  /** Starts to follow the board, and returns a function that stops. */
  start(): () => void {
    return effect(() => {
      const [latest, frame] = [this.latest.value, this.frames.shown.value];
      if (latest && frame && latest.number <= frame.number) this.shown.value = latest;
    });
  }

  call(call: Omit<Wire.Call, "type">): void {
    this.unanswered.value = { type: "call", ...call };
    this.send(this.unanswered.peek()!);
  }

  receive(calls: Wire.Calls): void {
    const { piece, seconds_left: seconds, callers } = calls;
    const sent = this.unanswered.peek();
    const isConfirmed = callers.some(({ name, call }) => name === sent?.name && call);
    batch(() => {
      this.latest.value = calls;
      this.closesAt.value = seconds === null ? null : Date.now() + 1000 * seconds;
      if (isConfirmed || sent?.piece !== piece) this.unanswered.value = null;
      // The call may have been lost with a connection. The server counts it only once.
      else this.send(sent);
    });
  }
}

/** Returns the names of those who have the title of oracle, and their points. */
export function oraclesOf(calls: Wire.Calls | null): { names: string[]; points: number } {
  const oracles = calls?.callers.filter(({ is_oracle }) => is_oracle) ?? [];
  return { names: oracles.map(({ name }) => name), points: oracles[0]?.points ?? 0 };
}
