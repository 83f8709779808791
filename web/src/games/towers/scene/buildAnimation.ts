import { MathUtils, Quaternion, Vector3 } from "three";
import type { Body, Build } from "../../../protocol";
import type { Pose } from "./geometry";
import { durationOf, firstDropOf, impactsOf, posesAt, releasedBody, type Impact } from "./motion";

const LOWERED_FROM = 45;
const SWEEP_SECONDS = 0.3;
const SET_DOWN_FORCE = 0.1;

/** Times are in seconds. `speed` multiplies the motion's speed, and Infinity shows only its end. */
export interface Pace {
  lowering: number;
  speed: number;
  /** How long fallen pieces lie on the table. */
  linger: number;
}

/**
 * The timeline of one build: the piece is lowered, the motion plays, and fallen pieces are removed.
 */
export class BuildAnimation {
  readonly duration: number;
  private readonly settledAt: number;
  private readonly dropsAt: number;
  private readonly released: Body | undefined;

  /** `from` is where the viewer last saw the piece, if they saw it in the builder's hand. */
  constructor(
    readonly build: Build,
    readonly before: Body[],
    readonly pace: Pace,
    readonly from?: Pose,
  ) {
    this.released = releasedBody(build);
    this.settledAt = pace.lowering + durationOf(build.motion) / pace.speed;
    this.dropsAt = pace.lowering + firstDropOf(build.motion) / pace.speed;
    this.duration = this.settledAt + (build.fallen.length ? pace.linger : 0);
  }

  get wasHeld(): boolean {
    return this.from !== undefined;
  }

  /** False while the motion is still arriving. */
  get hasVerdict(): boolean {
    return this.build.bodies.length > 0;
  }

  get isStill(): boolean {
    return this.pace.speed === Infinity;
  }

  /** Returns whether a fall is visible by this time. Before then the camera must not reveal it. */
  isFallingAt(seconds: number): boolean {
    if (!this.hasVerdict) return !this.isStill && seconds > this.dropsAt;
    const isKnown =
      this.pace.speed < 1 || this.isStill || seconds > Math.min(this.dropsAt, this.settledAt);
    return isKnown && this.build.fallen.length > 0;
  }

  bodiesAt(seconds: number): Body[] {
    const { released, pace } = this;
    if (!released) return this.before;
    if (this.isStill && !this.hasVerdict) return [...this.before, released];
    if (seconds < pace.lowering) return [...this.before, this.lowered(released, seconds)];
    const time = seconds >= this.settledAt ? Infinity : (seconds - pace.lowering) * pace.speed;
    const poses = posesAt(this.build.motion, time);
    return [...this.before, released].map((body) => ({ ...body, ...poses.get(body.piece) }));
  }

  /**
   * Returns the scale of a tower's pieces, which shrinks from 1 to 0 as fallen pieces are removed.
   */
  sizeAt(seconds: number, tower: number): number {
    if (!this.build.fallen.includes(tower) || this.isStill || !this.pace.linger) return 1;
    return 1 - MathUtils.smoothstep(seconds, this.duration - SWEEP_SECONDS, this.duration);
  }

  /** Returns the impacts to sound, timed from the start of the animation. */
  impacts(): Impact[] {
    const { lowering, speed } = this.pace;
    const { piece, placement } = this.build;
    const setDown = placement.nudge ? [] : [{ seconds: 0, piece, force: SET_DOWN_FORCE }];
    return [...setDown, ...impactsOf(this.build.motion)].map((impact) => ({
      ...impact,
      seconds: lowering + impact.seconds / (this.isStill ? 1 : speed),
    }));
  }

  private lowered(end: Body, seconds: number): Body {
    const [x, y, z] = end.position;
    const isUnderSomething = this.build.placement.below != null;
    const start = this.from ?? {
      ...end,
      position: [x, y, isUnderSomething ? z : z + LOWERED_FROM],
    };
    const share = 1 - (1 - Math.max(0, seconds) / this.pace.lowering) ** 2;
    const position = new Vector3().fromArray(start.position).lerp(new Vector3(x, y, z), share);
    const turn = new Quaternion(...start.turn).slerp(new Quaternion(...end.turn), share);
    return { ...end, position: position.toArray(), turn: [turn.x, turn.y, turn.z, turn.w] };
  }
}
