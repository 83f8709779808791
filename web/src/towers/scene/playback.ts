import type { BuildAnimation } from "./buildAnimation";
import type { Pieces } from "./geometry";
import { playImpactSounds } from "./impactSounds";
import type { TableScene } from "./tableScene";

/** A build on show, with its sounds. It can start before the end of its motion is known. */
export class Playback {
  animation: BuildAnimation | null = null;
  private since = 0;
  private soundedTo = -Infinity;
  private hushes: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly scene: TableScene,
    private readonly pieces: Pieces,
  ) {}

  /** Starts, or goes on from where the picture is. One that ran out of frames has waited there. */
  show(animation: BuildAnimation, onEnd?: () => void): void {
    const now = performance.now();
    const seconds = Math.min((now - this.since) / 1000, this.animation?.duration ?? 0);
    this.animation = animation;
    this.since = now - 1000 * seconds;
    this.scene.play(animation, seconds);
    this.sound(animation, seconds);
    clearTimeout(this.timer);
    if (!onEnd) return;
    const end = () => {
      // The last knock may ring on.
      this.hushes = [];
      onEnd();
    };
    // By a timer, since a hidden tab draws no frames.
    this.timer = setTimeout(end, 1000 * (animation.duration - seconds));
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const hush of this.hushes) hush();
    this.scene.play(null);
  }

  private sound(animation: BuildAnimation, seconds: number): void {
    const impacts = animation.impacts().filter((impact) => impact.seconds > this.soundedTo);
    if (!impacts.length) return;
    this.soundedTo = Math.max(...impacts.map((impact) => impact.seconds));
    const due = impacts.map((each) => ({ ...each, seconds: Math.max(0, each.seconds - seconds) }));
    this.hushes.push(playImpactSounds(due, this.pieces, animation.pace.speed < 1 ? 0.55 : 1));
  }
}
