import { Box3, Color, Plane, Raycaster, Scene, Sphere, Vector2, Vector3 } from "three";
import type { Body } from "../../protocol";
import { Beans } from "./beans";
import { Rig, viewAxes, type Area } from "./camera";
import type { Film } from "./film";
import { closeUp, fallOf, roomFor } from "./framing";
import type { Pieces } from "./geometry";
import { Held, type Holding } from "./held";
import { spreadTowers } from "./layout";
import { Painter } from "./painter";
import { MAT_RADIUS, Room } from "./room";
import { Ruler } from "./ruler";
import { Shading } from "./shading";
import { Towers } from "./towers";

/** A player's place at the table. Games on one shared table have none. */
export interface Plot {
  tower: number;
  colour: string;
  beans: number | undefined;
}

export interface Staging {
  bodies: Body[];
  plots: Plot[];
  /** The tower that the ruler stands by. */
  measured: number;
  incomeStep: number | undefined;
  holding: Holding | null;
  isDark: boolean;
  /** No camera travel, and no easing. */
  isAbrupt: boolean;
}

/** Where each tower's foot shows on the canvas, in CSS pixels. */
export type Spots = Map<number, { x: number; y: number }>;

/** The 3D table. It is told what is on it, and works out where to look. */
export class TableScene {
  readonly rig = new Rig();
  readonly held: Held;
  private readonly painter: Painter;
  private readonly room: Room;
  private readonly towers: Towers;
  private readonly beans = new Beans();
  private readonly ruler = new Ruler();
  private size = new Vector2(1, 1);
  private staging: Staging | null = null;
  private showing: { film: Film; since: number } | null = null;
  private feet = new Map<number, Vector3>();

  constructor(
    gl: WebGL2RenderingContext,
    pieces: Pieces,
    private readonly onDrawn: (spots: Spots) => void,
  ) {
    const scene = new Scene();
    const shading = new Shading();
    this.painter = new Painter(gl, scene, this.rig.camera, (seconds) => this.advance(seconds));
    this.room = new Room(shading, this.painter.quality.isSoftware ? 1024 : 2048);
    this.towers = new Towers(pieces, shading);
    this.held = new Held(shading);
    scene.add(this.room, this.towers, this.held, this.beans, this.ruler);
    scene.background = this.room.beyond;
  }

  resize(width: number, height: number, clear: Area): void {
    this.size.set(width, height);
    this.painter.resize(width, height);
    this.rig.resize(width, height, clear);
    this.arrange();
  }

  stage(staging: Staging): void {
    this.staging = staging;
    this.arrange();
  }

  /** Shows a film from now on in place of the staged bodies, or stops showing one. */
  play(film: Film | null): void {
    this.showing = film && { film, since: performance.now() };
    this.arrange();
  }

  look(move: (rig: Rig) => void): void {
    move(this.rig);
    this.painter.request();
  }

  dispose(): void {
    this.painter.dispose();
  }

  /** The spot of a tower, or for a base of the table, under a point of the canvas. */
  spotUnder(x: number, y: number, tower: number): [number, number] | null {
    const caster = new Raycaster();
    const pointer = new Vector2((2 * x) / this.size.x - 1, 1 - (2 * y) / this.size.y);
    caster.setFromCamera(pointer, this.rig.camera);
    if (caster.intersectObject(this.held).length) return null;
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
    const plots = staging.plots.map((plot, index) => ({
      ...plot,
      at: new Vector3(...(spread[index] ?? [])),
    }));
    towers.origins = new Map(plots.map(({ tower, at }) => [tower, at]));
    const bodies = showing?.film.bodiesAt(0) ?? staging.bodies;
    towers.show(bodies);
    this.room.setTheme(staging.isDark);
    this.room.setMats(plots.map(({ at, colour }) => ({ x: at.x, y: at.y, colour: felt(colour) })));
    this.beans.fill(
      plots.flatMap(({ at, beans }) =>
        beans === undefined ? [] : { x: at.x - 76, y: at.y - 74, beans },
      ),
    );
    const holding = showing ? null : staging.holding;
    this.held.hold(holding);
    if (holding) this.held.position.copy(towers.originOf(holding.tower));

    const numbers = [...new Set([...plots, ...bodies].map(({ tower }) => tower))];
    const whole = numbers.reduce(
      (box, tower) => box.union(this.roomFor(tower)),
      this.roomFor(staging.measured),
    );
    this.rig.subject = this.subject(whole, holding);
    this.room.light(
      (showing?.film.build.fallen.length ? fallOf(whole) : whole).getBoundingSphere(new Sphere()),
    );

    // Heights are those of what stood before a film, not of the piece on its way down.
    towers.show(showing?.film.before ?? bodies);
    this.feet = new Map(numbers.map((tower) => [tower, towers.footOf(tower)]));
    this.standRuler(staging, showing?.film.build.tower ?? staging.measured);
    this.painter.request();
  }

  private roomFor(tower: number): Box3 {
    return roomFor(this.towers.footOf(tower), this.towers.boxOf(tower));
  }

  private subject(whole: Box3, holding: Holding | null): Box3 {
    const { towers } = this;
    const fallen = this.showing?.film.build.fallen ?? [];
    if (fallen.length)
      return fallOf(fallen.reduce((box, tower) => box.union(this.roomFor(tower)), new Box3()));
    // The camera stays on a builder until their piece has come to rest.
    if (this.showing?.film.wasHeld) return this.rig.subject;
    if (!holding) return whole;
    const { tower, piece, placement } = holding;
    const pieces = towers.boxOf(tower);
    const isFounding = pieces.isEmpty() && !towers.origins.size;
    if (isFounding) return whole.clone().expandByVector(new Vector3(70, 70, 0));
    const box = closeUp(
      towers.footOf(tower),
      pieces,
      Math.max(...piece.size),
      placement.below ?? null,
    );
    return holding.isMine ? box : box.union(this.roomFor(tower));
  }

  private standRuler({ incomeStep }: Staging, tower: number): void {
    this.ruler.position.copy(this.towers.footOf(tower));
    this.ruler.measure(Math.max(0, this.towers.boxOf(tower).max.z), MAT_RADIUS - 2, incomeStep);
  }

  private advance(seconds: number): boolean {
    const step = this.staging?.isAbrupt ? Infinity : seconds;
    const isMoving = [this.rig.advance(step), this.held.advance(step), this.advanceFilm()];
    const { yaw } = this.rig.shown;
    this.ruler.rotation.z = yaw;
    const reach = this.towers.origins.size ? MAT_RADIUS : 40;
    const toViewer = viewAxes(yaw, 0).back.multiplyScalar(reach);
    const spots: Spots = new Map();
    for (const [tower, foot] of this.feet) {
      spots.set(tower, this.rig.project(foot.clone().add(toViewer)));
    }
    this.onDrawn(spots);
    return isMoving.includes(true);
  }

  private advanceFilm(): boolean {
    if (!this.showing) return false;
    const { film, since } = this.showing;
    const seconds = (performance.now() - since) / 1000;
    this.towers.show(film.bodiesAt(seconds), (tower) => film.sizeAt(seconds, tower));
    return seconds < film.duration && !film.isStill;
  }
}

function felt(colour: string): Color {
  return new Color(colour).lerp(new Color("#40403c"), 0.25).multiplyScalar(0.8);
}
