import { batch, signal } from "@preact/signals";
import type { Body, EventInfo, Frame } from "../protocol";

/** Further behind than this, frames are shown without their animations. */
export const LONGEST_BACKLOG = 24;
/** A board that never says that it has finished does not stop the game. */
export const LONGEST_ANIMATION_MS = 30_000;

/** A frame on the board, with the frame to animate it from, if any. */
export interface Staged {
  frame: Frame;
  before: Frame | null;
  bodies: Body[];
}

/** Hands frames to the board one at a time, and tells nothing of one until it has been seen. */
export class FrameQueue {
  readonly staged = signal<Staged | null>(null);
  /** The last frame that the board has finished with. */
  readonly shown = signal<Frame | null>(null);
  readonly log = signal<EventInfo[]>([]);
  readonly backlog = signal(0);
  /** How often the log has been replaced rather than added to. */
  readonly resets = signal(0);
  private waiting: Frame[] = [];
  private isWatched = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Starts again from a frame whose events are the whole log. */
  reset(frame: Frame): void {
    const quiet = { ...frame, events: [], build: null };
    const bodies = frame.bodies ?? [];
    clearTimeout(this.timer);
    this.waiting = [];
    batch(() => {
      this.staged.value = { frame: quiet, before: null, bodies };
      this.shown.value = quiet;
      this.log.value = frame.events;
      this.backlog.value = 0;
      this.resets.value++;
    });
  }

  push(frame: Frame): void {
    this.waiting.push(frame);
    this.advance();
  }

  /** The board has finished animating `frame`. */
  finish(frame: Frame): void {
    if (frame !== this.staged.peek()?.frame) return;
    batch(() => {
      this.release();
      this.advance();
    });
  }

  /** Nothing is animated while no board is there, or nobody looks at it. */
  watch(isWatched: boolean): void {
    this.isWatched = isWatched;
    const frame = this.staged.peek()?.frame;
    if (frame && !isWatched) this.finish(frame);
  }

  private release(): void {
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
    else this.release();
  }
}
