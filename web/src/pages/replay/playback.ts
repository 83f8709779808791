import { computed, signal, type Signal } from "@preact/signals";
import type { Frame } from "../../protocol";
import type { Staged } from "../../table/frames";

/** The pause after a move, to read its events. A move with no events gets the short pause. */
export const PAUSE_MS = 1000;
const SHORT_PAUSE_MS = 150;

/** Holds the position in a replay, and moves it. Only a step forward is animated. */
export class Playback {
  readonly isPlaying = signal(false);
  private readonly place = signal({ index: 0, isAnimated: false });
  /** The index of the last frame that the board has finished animating. */
  readonly shown = signal(0);
  /** Counts the jumps, after each of which the log is replaced rather than added to. */
  readonly jumps = signal(0);
  /** The indices of the frames that steps stop at, in order. The first and the last are among them. */
  readonly stops: Signal<number[]>;
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly staged = computed((): Staged => {
    const { index, isAnimated } = this.place.value;
    return {
      frame: this.frames[index]!,
      before: isAnimated ? this.frames[index - 1]! : null,
      bodies: this.frames.slice(0, index + 1).findLast((frame) => frame.bodies)?.bodies ?? [],
    };
  });

  readonly log = computed(() =>
    this.frames.slice(0, this.shown.value + 1).flatMap((frame) => frame.events),
  );

  constructor(readonly frames: Frame[]) {
    this.stops = signal([...frames.keys()]);
  }

  /** Makes steps skip every move but those with these numbers. */
  stopOnlyAt(numbers: number[]): void {
    const wanted = new Set([0, ...numbers, this.frames.at(-1)!.number]);
    this.stops.value = this.frames.flatMap(({ number }, index) =>
      wanted.has(number) ? index : [],
    );
  }

  get index(): number {
    return this.place.value.index;
  }

  get last(): number {
    return this.frames.length - 1;
  }

  jump(index: number): void {
    this.pause();
    this.jumps.value = this.jumps.peek() + 1;
    this.shown.value = Math.max(0, Math.min(this.last, Math.round(index) || 0));
    this.place.value = { index: this.shown.value, isAnimated: false };
  }

  step(): void {
    this.pause();
    this.advance();
  }

  stepBack(): void {
    this.jump(this.stops.value.findLast((stop) => stop < this.index) ?? 0);
  }

  toggle(): void {
    if (this.isPlaying.value) return this.pause();
    if (this.index === this.last) this.jump(0);
    this.isPlaying.value = this.last > 0;
    this.advance();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  /** Records that the board has finished animating `frame`, and schedules the next if playing. */
  finish(frame: Frame): void {
    if (frame !== this.frames[this.index] || this.shown.value === this.index) return;
    this.shown.value = this.index;
    if (this.index === this.last) return this.pause();
    if (!this.isPlaying.value) return;
    this.timer = setTimeout(() => this.advance(), frame.events.length ? PAUSE_MS : SHORT_PAUSE_MS);
  }

  private advance(): void {
    const next = this.stops.value.find((stop) => stop > this.index);
    if (next === undefined) return this.jump(this.last);
    this.shown.value = this.index;
    this.place.value = { index: next, isAnimated: true };
  }
}
