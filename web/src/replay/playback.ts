import { computed, signal } from "@preact/signals";
import type { Frame } from "../protocol";
import type { Staged } from "../table/frames";

/** The rest after a move, for reading it, and after a move that had nothing to say. */
export const PAUSE_MS = 1000;
const SHORT_PAUSE_MS = 150;

/** A place in a finished game, and the ways to move it. Only a step forward is animated. */
export class Playback {
  readonly isPlaying = signal(false);
  private readonly place = signal({ index: 0, isAnimated: false });
  /** The last frame that the board has finished with. */
  readonly shown = signal(0);
  /** How often the log has been replaced rather than added to. */
  readonly jumps = signal(0);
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

  constructor(readonly frames: Frame[]) {}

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

  /** The board has finished animating `frame`. */
  finish(frame: Frame): void {
    if (frame !== this.frames[this.index] || this.shown.value === this.index) return;
    this.shown.value = this.index;
    if (this.index === this.last) return this.pause();
    if (!this.isPlaying.value) return;
    this.timer = setTimeout(() => this.advance(), frame.events.length ? PAUSE_MS : SHORT_PAUSE_MS);
  }

  private advance(): void {
    if (this.index === this.last) return this.jump(this.last);
    this.shown.value = this.index;
    this.place.value = { index: this.index + 1, isAnimated: true };
  }
}
