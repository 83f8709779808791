import { Box3, MathUtils, PerspectiveCamera, Vector3 } from "three";

const TAN_HALF_VIEW = Math.tan(MathUtils.degToRad(14));
// The default view is a little from the side, so that a block shows three faces.
export const USUAL = { yaw: 0.34, pitch: 0.34, zoom: 1 };
const STEEPEST = 1.45;
const EASING_SECONDS = 0.16;

/** A part of the canvas, in CSS pixels. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Returns unit vectors that point to the viewer's right, up their screen, and towards them. */
export function viewAxes(yaw: number, pitch: number) {
  const right = new Vector3(Math.cos(yaw), Math.sin(yaw), 0);
  const back = new Vector3(Math.sin(yaw), -Math.cos(yaw), Math.tan(pitch)).normalize();
  return { right, back, up: back.clone().cross(right) };
}

function cornersOf({ min, max }: Box3): Vector3[] {
  return [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  );
}

/**
 * Returns the target and the distance that fit `boxes` in a view with these half-angle tangents.
 */
export function fit(boxes: Box3[], yaw: number, pitch: number, tanX: number, tanY: number) {
  const { right, up, back } = viewAxes(yaw, pitch);
  const corners = boxes.flatMap(cornersOf);
  // Along each axis, two opposite planes of the frustum are moved in until they touch the boxes.
  // The camera goes where they meet.
  const eyeAlong = (axis: Vector3, tangent: number) => {
    const pushed = (side: number) =>
      Math.max(...corners.map((corner) => side * corner.dot(axis) + tangent * corner.dot(back)));
    const [ahead, behind] = [pushed(1), pushed(-1)];
    return { across: (ahead - behind) / 2, depth: (ahead + behind) / (2 * tangent) };
  };
  const [x, y] = [eyeAlong(right, tanX), eyeAlong(up, tanY)];
  const depth = new Box3().setFromPoints(corners).getCenter(new Vector3()).dot(back);
  const target = right
    .multiplyScalar(x.across)
    .addScaledVector(up, y.across)
    .addScaledVector(back, depth);
  return { target, distance: Math.max(x.depth, y.depth) - depth };
}

/** A camera that keeps its subject inside the part of the canvas that no panel covers. */
export class Rig {
  readonly camera = new PerspectiveCamera();
  subject = [new Box3(new Vector3(-100, -100, 0), new Vector3(100, 100, 100))];
  /** Added to the pitch that the viewer has chosen. */
  lift = 0;
  private canvas = { width: 1, height: 1 };
  private clear: Area = { left: 0, top: 0, width: 1, height: 1 };
  private wish = { ...USUAL };
  private kept: typeof USUAL | null = null;
  private shot: ReturnType<Rig["goal"]> | null = null;

  get shown(): { yaw: number; pitch: number } {
    return this.shot ?? this.wish;
  }

  get millimetresPerPixel(): number {
    return (2 * TAN_HALF_VIEW * this.goal().distance) / this.canvas.height;
  }

  resize(width: number, height: number, clear: Area): void {
    if (width !== this.canvas.width || height !== this.canvas.height) this.shot = null;
    this.canvas = { width, height };
    this.clear = clear;
  }

  orbit(yaw: number, pitch: number): void {
    this.wish.yaw += yaw;
    this.wish.pitch = MathUtils.clamp(this.wish.pitch + pitch, 0.03, STEEPEST);
  }

  zoom(factor: number): void {
    this.wish.zoom = MathUtils.clamp(this.wish.zoom * factor, 0.45, 4);
  }

  /**
   * While the player holds a piece, their changes to the view are temporary. The earlier view is
   * restored when `isHolding` turns false.
   */
  setHolding(isHolding: boolean): void {
    if (isHolding === (this.kept !== null)) return;
    [this.kept, this.wish] = this.kept ? [null, this.kept] : [this.wish, { ...this.wish, zoom: 1 }];
    this.unwind();
  }

  reset(): void {
    this.wish = { ...USUAL };
    this.unwind();
  }

  /** Moves the camera towards its goal, and returns whether it is still moving. */
  advance(seconds: number): boolean {
    const goal = this.goal();
    const shot = (this.shot ??= goal);
    let isMoving = false;
    for (const key of Object.keys(goal) as (keyof typeof goal)[]) {
      shot[key] = MathUtils.damp(shot[key], goal[key], 1 / EASING_SECONDS, seconds);
      const tolerance = key === "yaw" || key === "pitch" ? 0.002 : key === "distance" ? 2 : 0.4;
      isMoving ||= Math.abs(shot[key] - goal[key]) > tolerance;
    }
    if (!isMoving) Object.assign(shot, goal);

    const { camera } = this;
    const { width, height } = this.canvas;
    const target = new Vector3(shot.x, shot.y, shot.z);
    camera.up.set(0, 0, 1);
    camera.position
      .copy(target)
      .addScaledVector(viewAxes(shot.yaw, shot.pitch).back, shot.distance);
    camera.lookAt(target);
    camera.fov = 2 * MathUtils.radToDeg(Math.atan(TAN_HALF_VIEW));
    camera.near = shot.distance / 8;
    camera.far = shot.distance + 4000;
    camera.setViewOffset(
      width,
      height,
      width / 2 - shot.middleX,
      height / 2 - shot.middleY,
      width,
      height,
    );
    camera.updateMatrixWorld();
    return isMoving;
  }

  /** Returns where a point of the table shows on the canvas, in CSS pixels. */
  project(point: Vector3): { x: number; y: number } {
    const { x, y } = point.clone().project(this.camera);
    return { x: ((1 + x) * this.canvas.width) / 2, y: ((1 - y) * this.canvas.height) / 2 };
  }

  isClearAt({ x, y }: { x: number; y: number }): boolean {
    const { left, top, width, height } = this.clear;
    return x > left && x < left + width && y > top && y < top + height + 4;
  }

  /** Shifts the yaw by whole turns, so that the camera takes the shorter way round. */
  private unwind(): void {
    const { shot, wish } = this;
    if (shot) shot.yaw -= 2 * Math.PI * Math.round((shot.yaw - wish.yaw) / (2 * Math.PI));
  }

  private goal() {
    const { yaw, zoom } = this.wish;
    const pitch = Math.min(this.wish.pitch + this.lift, STEEPEST);
    const { left, top, width, height } = this.clear;
    const tanPerPixel = TAN_HALF_VIEW / this.canvas.height;
    const [tanX, tanY] = [tanPerPixel * Math.max(width, 80), tanPerPixel * Math.max(height, 80)];
    const { target, distance } = fit(this.subject, yaw, pitch, tanX, tanY);
    const { x, y, z } = target;
    const middle = { middleX: left + width / 2, middleY: top + height / 2 };
    return { x, y, z, distance: distance / zoom, yaw, pitch, ...middle };
  }
}
