import { type Box3, Plane, Raycaster, Scene, Vector2, Vector3 } from "three";
import type { Body, Fall } from "../../../protocol";
import { Beans } from "./beans";
import { Rig, USUAL, viewAxes, type Area } from "./camera";
import type { BuildAnimation } from "./buildAnimation";
import { FallMarks } from "./fallMarks";
import {
  closeUp,
  openTable,
  reachOf,
  roomFor,
  roomForFall,
  roomForGoal,
  roomForRuler,
  spillOf,
} from "./framing";
import type { Pieces } from "./geometry";
import { GoalMarks, type Goal } from "./goalMarks";
import { Held, type Holding } from "./held";
import { spreadTowers, type Spread } from "./layout";
import { RenderLoop } from "./renderLoop";
import { MAT_RADIUS, Room } from "./room";
import { Ruler } from "./ruler";
import { Shading } from "./shading";
import { Towers } from "./towers";

const DISH_FROM_MAT: [number, number] = [-72, 42];
// The extra pitch in radians while a piece is held, so that the contact patches are not seen edge
// on.
const LIFT_OVER_HAND = 0.14;

/** A player's place at the table. Games on one shared table have none. */
export interface Plot {
  tower: number;
  colour: string;
  beans: number | undefined;
}

/** Everything on the table except the pieces. */
export interface Scenery {
  plots: Plot[];
  /** The number of the tower beside which the ruler stands. */
  measured: number;
  /** Whether a piece is about to go on that tower. */
  isBuilding: boolean;
  /** Whether the camera follows every builder as closely as it does the player's own hand. */
  isCloseUp?: boolean;
  incomeStep?: number;
  /** The goal of a puzzle. It replaces the ruler, and the camera keeps all of it in view. */
  goal?: Goal;
  /** A fall to explain. It replaces the bodies and the held piece, and the camera closes in on it. */
  fall?: Fall;
}

interface Staging extends Scenery {
  bodies: Body[];
  holding: Holding | null;
  isDark: boolean;
  /** Whether the camera and the held piece jump to their places without animation. */
  isAbrupt: boolean;
}

/** Where each tower's foot shows on the canvas, in CSS pixels. */
export type Spots = Map<number, { x: number; y: number }>;

/** The 3D table. It draws what `stage` gives it, and chooses what the camera frames. */
export class TableScene {
  readonly rig = new Rig();
  readonly held: Held;
  private readonly renderLoop: RenderLoop;
  private readonly room: Room;
  private readonly towers: Towers;
  private readonly beans = new Beans();
  private readonly ruler = new Ruler();
  private readonly goalMarks = new GoalMarks();
  private readonly fallMarks: FallMarks;
  private size = new Vector2(1, 1);
  private staging: Staging | null = null;
  private showing: { animation: BuildAnimation; since: number; isFalling: boolean } | null = null;
  private closeUp: Box3[] = [];
  /** The tower that the camera has closed in on, if any. */
  private focus: number | null = null;
  private feet = new Map<number, Vector3>();

  constructor(
    gl: WebGL2RenderingContext,
    private readonly pieces: Pieces,
    private readonly onDrawn: (spots: Spots) => void,
  ) {
    const scene = new Scene();
    const shading = new Shading();
    this.renderLoop = new RenderLoop(gl, scene, this.rig.camera, (seconds) =>
      this.advance(seconds),
    );
    this.room = new Room(shading, this.renderLoop.quality.isSoftware);
    this.towers = new Towers(pieces, shading);
    this.held = new Held(shading);
    scene.add(this.room, this.towers, this.held, this.beans, this.ruler, this.goalMarks);
    scene.add((this.fallMarks = new FallMarks(pieces)));
    scene.background = this.room.beyond;
  }

  resize(width: number, height: number, clear: Area, scale: number): void {
    this.size.set(width, height);
    this.renderLoop.resize(width, height, scale);
    this.rig.resize(width, height, clear);
    this.arrange();
  }

  stage(staging: Staging): void {
    this.staging = staging;
    this.arrange();
  }

  /** Shows an animation from `seconds` on in place of the staged bodies, or stops showing one. */
  play(animation: BuildAnimation | null, seconds = 0): void {
    this.showing = animation && {
      animation,
      since: performance.now() - 1000 * seconds,
      isFalling: animation.isFallingAt(seconds),
    };
    this.arrange();
  }

  look(move: (rig: Rig) => void): void {
    move(this.rig);
    this.renderLoop.request();
  }

  dispose(): void {
    this.renderLoop.dispose();
  }

  /**
   * Returns the spot on a tower under a point of the canvas. For a base, it is a spot on the table.
   */
  spotUnder(x: number, y: number, tower: number): [number, number] | null {
    const caster = new Raycaster();
    const pointer = new Vector2((2 * x) / this.size.x - 1, 1 - (2 * y) / this.size.y);
    caster.setFromCamera(pointer, this.rig.camera);
    if (this.held.isHitBy(caster)) return null;
    const meshes = this.towers.meshesOf(tower);
    const point = meshes.length
      ? caster.intersectObjects(meshes)[0]?.point
      : caster.ray.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
    const spot = point?.sub(this.towers.originOf(tower));
    return spot ? [spot.x, spot.y] : null;
  }

  private arrange(): void {
    const { staging, towers, showing } = this;
    if (!staging) return;
    const spread = spreadTowers(staging.plots.length, this.size.x < 1.05 * this.size.y);
    this.layPlots(staging.plots, spread);
    this.room.setTheme(staging.isDark);
    const fall = showing ? undefined : staging.fall;
    const fallen = fall?.bodies.at(-1)?.tower;
    towers.show(showing?.animation.before ?? bodiesOf(staging));
    this.fallMarks.show(fall);
    if (fallen) this.fallMarks.position.copy(towers.originOf(fallen));
    const holding = showing || fall ? null : staging.holding;
    this.held.hold(holding);
    if (holding) this.held.position.copy(towers.originOf(holding.tower));

    const numbers = new Set([...staging.plots, ...bodiesOf(staging)].map(({ tower }) => tower));
    this.feet = new Map([...numbers].map((tower) => [tower, towers.footOf(tower)]));
    const measured = showing?.animation.build.tower ?? fallen ?? staging.measured;
    const [foot, pieces] = this.site(measured);
    this.ruler.position.copy(foot);
    // The ruler moves away while a piece is held. Otherwise it stays close, so that it hides no
    // other tower.
    const distance = Math.max(
      holding || showing?.animation.wasHeld ? MAT_RADIUS : 38,
      reachOf(foot, pieces),
    );
    this.ruler.measure(Math.max(0, pieces.max.z), distance, staging.incomeStep);
    this.ruler.visible = !staging.goal;
    this.goalMarks.show(staging.goal);

    const rooms = [...numbers, measured].flatMap((tower) => roomFor(...this.site(tower)));
    const whole = [...rooms, roomForRuler(foot, pieces)];
    this.rig.subject = this.subject(whole, holding, { ...staging, measured }, spread);
    const isInHand = holding !== null || fall || showing?.animation.wasHeld;
    this.rig.lift = this.focus === null ? spread.lift : isInHand ? LIFT_OVER_HAND : 0;
    this.room.light([...whole, ...this.rig.subject]);
    this.renderLoop.request();
  }

  private layPlots(plots: Plot[], { spots }: Spread): void {
    const laid = plots.map((plot, index) => ({
      ...plot,
      at: facingViewer(spots[index] ?? [0, 0]),
    }));
    this.towers.origins = new Map(laid.map(({ tower, at }) => [tower, at]));
    this.room.setMats(laid.map(({ at: { x, y }, colour }) => ({ x, y, colour })));
    this.beans.fill(
      laid.flatMap(({ at, beans }) => {
        const { x, y } = facingViewer(DISH_FROM_MAT).add(at);
        return beans === undefined ? [] : { x, y, beans };
      }),
    );
  }

  private site(tower: number): [foot: Vector3, pieces: Box3] {
    return [this.towers.footOf(tower), this.towers.boxOf(tower)];
  }

  private subject(
    whole: Box3[],
    holding: Holding | null,
    staging: Staging,
    spread: Spread,
  ): Box3[] {
    const { showing, towers } = this;
    const tower = (this.focus = staging.measured);
    const [foot, pieces] = this.site(tower);
    if (showing?.isFalling) {
      const falling = new Set([tower, ...showing.animation.build.fallen]);
      const sites = [...falling].map((each) => this.site(each));
      return sites.flatMap((site) => [...roomFor(...site), spillOf(...site)]);
    }
    // The camera stays on a builder until their piece has come to rest.
    if (showing?.animation.wasHeld) return this.closeUp;
    if (staging.goal) {
      return (this.closeUp = [roomForGoal(pieces, this.goalMarks.extent, holding)]);
    }
    if (staging.fall && !showing) {
      return [roomForFall(staging.fall, this.pieces).translate(towers.originOf(tower))];
    }
    if (holding && pieces.isEmpty() && !towers.origins.size && this.feet.size) {
      this.focus = null;
      return (this.closeUp = [...whole, openTable()]);
    }
    if (holding) {
      const held = new Vector3(...holding.placement.at, holding.underside);
      const length = Math.max(...holding.piece.size);
      const close = closeUp(foot, pieces, held.add(towers.originOf(tower)), length);
      return (this.closeUp =
        holding.isMine || staging.isCloseUp ? [close] : [close, ...roomFor(foot, pieces)]);
    }
    if (staging.isBuilding && !staging.isAbrupt && (spread.isCrowded || staging.isCloseUp)) {
      return [...roomFor(foot, pieces), spillOf(foot, pieces), roomForRuler(foot, pieces)];
    }
    this.focus = null;
    return whole;
  }

  private advance(seconds: number): boolean {
    const step = this.staging?.isAbrupt ? Infinity : seconds;
    // In a puzzle the player is always the builder, so their view is not reset after each piece.
    if (!this.showing && !this.staging?.goal)
      this.rig.setHolding(this.staging?.holding?.isMine ?? false);
    const isMoving = [this.advanceAnimation(), this.rig.advance(step), this.held.advance(step)];
    const { yaw } = this.rig.shown;
    const { towers, focus } = this;
    this.ruler.rotation.z = yaw;
    this.goalMarks.face(this.rig.camera);
    towers.clearViewOf(focus, yaw);
    const toViewer = viewAxes(yaw, 0).back.multiplyScalar(towers.origins.size ? MAT_RADIUS : 40);
    const spots: Spots = new Map();
    for (const [tower, foot] of this.feet) {
      const spot = this.rig.project(foot.clone().add(toViewer));
      if ((focus ?? tower) === tower && this.rig.isClearAt(spot)) spots.set(tower, spot);
    }
    this.onDrawn(spots);
    return isMoving.includes(true);
  }

  private advanceAnimation(): boolean {
    if (!this.showing) return false;
    const { animation, since, isFalling } = this.showing;
    const seconds = (performance.now() - since) / 1000;
    this.showing.isFalling = animation.isFallingAt(seconds);
    if (this.showing.isFalling !== isFalling) this.arrange();
    this.towers.show(animation.bodiesAt(seconds), (tower) => animation.sizeAt(seconds, tower));
    return seconds < animation.duration && !animation.isStill;
  }
}

/** Returns the bodies to draw. A fall has only those of its own table, so other towers are kept. */
function bodiesOf({ bodies, fall, plots }: Staging): Body[] {
  if (!fall) return bodies;
  const fallen = fall.bodies.at(-1)?.tower;
  return [...fall.bodies, ...bodies.filter(({ tower }) => plots.length > 0 && tower !== fallen)];
}

/** Converts a point from the default view's axes, right and ahead, to those of the table. */
function facingViewer([x, y]: [number, number]): Vector3 {
  return new Vector3(x, y, 0).applyAxisAngle(new Vector3(0, 0, 1), USUAL.yaw);
}
