import { batch, computed, signal } from "@preact/signals";
import type { Body, EventInfo, Frame } from "../protocol";

/** When more frames than this are waiting, they are shown without their animations. */
export const LONGEST_BACKLOG = 24;
/** After this long the next frame is shown, even if the board has not reported its end. */
export const LONGEST_ANIMATION_MS = 30_000;

/** A frame on the board, with the frame to animate it from, if any. */
export interface Staged {
  frame: Frame;
  before: Frame | null;
  bodies: Body[];
}

/**
 * Gives frames to the board one at a time. A frame reaches the log and the prompt only after its
 * animation, so that they do not give its outcome away.
 */
export class FrameQueue {
  readonly staged = signal<Staged | null>(null);
  /** The last frame that the board has finished with. */
  readonly shown = signal<Frame | null>(null);
  readonly log = signal<EventInfo[]>([]);
  readonly backlog = signal(0);
  /** How often the log has been replaced rather than added to. */
  readonly resets = signal(0);
  /** Whether the board has finished with every frame so far. */
  readonly isCaughtUp = computed(
    () => this.staged.value?.frame === this.shown.value && this.backlog.value === 0,
  );
  private waiting: Frame[] = [];
  private isWatched = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Starts again from a frame whose events are the whole log. */
  reset(frame: Frame): void {
    const withoutEvents = { ...frame, events: [], build: null };
    const bodies = frame.bodies ?? [];
    clearTimeout(this.timer);
    this.waiting = [];
    batch(() => {
      this.staged.value = { frame: withoutEvents, before: null, bodies };
      this.shown.value = withoutEvents;
      this.log.value = frame.events;
      this.backlog.value = 0;
      this.resets.value++;
    });
  }

  push(frame: Frame): void {
    this.waiting.push(frame);
    this.advance();
  }

  /** Notes that the board has finished animating `frame`, and moves on to the next. */
  finish(frame: Frame): void {
    if (frame !== this.staged.peek()?.frame) return;
    batch(() => {
      this.markShown();
      this.advance();
    });
  }

  /** Turns animations on or off. They are off while the board is not loaded or not visible. */
  watch(isWatched: boolean): void {
    this.isWatched = isWatched;
    const frame = this.staged.peek()?.frame;
    if (frame && !isWatched) this.finish(frame);
  }

  private markShown(): void {
    const frame = this.staged.peek()?.frame;
    if (!frame || frame === this.shown.peek()) return;
    clearTimeout(this.timer);
    this.shown.value = frame;
    if (frame.events.length) this.log.value = [...this.log.peek(), ...frame.events];
  }

  private advance(): void {
    batch(() => {
      while (this.waiting.length && (this.staged.peek()?.frame ?? null) === this.shown.peek()) {
        this.stage(this.waiting.shift()!);
      }
      this.backlog.value = this.waiting.length;
    });
  }

  private stage(frame: Frame): void {
    const last = this.staged.peek();
    const isMove = last !== null && last.frame.number !== frame.number;
    const before =
      isMove && this.isWatched && this.waiting.length < LONGEST_BACKLOG ? last.frame : null;
    this.staged.value = { frame, before, bodies: frame.bodies ?? last?.bodies ?? [] };
    if (before) this.timer = setTimeout(() => this.finish(frame), LONGEST_ANIMATION_MS);
    else this.markShown();
  }
}
