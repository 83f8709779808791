import type { BuildAnimation } from "./buildAnimation";
import type { Pieces } from "./geometry";
import { playImpactSounds } from "./impactSounds";
import type { TableScene } from "./tableScene";

/** Plays one build with its sounds. It can start before the end of the motion is known. */
export class Playback {
  animation: BuildAnimation | null = null;
  private since = 0;
  private soundedTo = -Infinity;
  private soundStoppers: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly scene: TableScene,
    private readonly pieces: Pieces,
  ) {}

  /**
   * Starts an animation, or continues with a longer version of it. If the earlier version ran out
   * of frames, playback resumes from its last one.
   */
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
      // The sounds are not cut off at the end, so that the last one can fade.
      this.soundStoppers = [];
      onEnd();
    };
    // A timer ends the playback, because a hidden tab draws no frames.
    this.timer = setTimeout(end, 1000 * (animation.duration - seconds));
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const stop of this.soundStoppers) stop();
    this.scene.play(null);
  }

  private sound(animation: BuildAnimation, seconds: number): void {
    const impacts = animation.impacts().filter((impact) => impact.seconds > this.soundedTo);
    if (!impacts.length) return;
    this.soundedTo = Math.max(...impacts.map((impact) => impact.seconds));
    const due = impacts.map((each) => ({ ...each, seconds: Math.max(0, each.seconds - seconds) }));
    this.soundStoppers.push(
      playImpactSounds(due, this.pieces, animation.pace.speed < 1 ? 0.55 : 1),
    );
  }
}
