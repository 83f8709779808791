import {
  Group,
  Mesh,
  MeshBasicMaterial,
  Shape,
  ShapeGeometry,
  Vector2,
  type Object3D,
} from "three";
import type { Nudge } from "../../../protocol";
import type { PieceMesh } from "./wood";

export const NUDGE_COLOUR = "#2bff88";

/** Returns the outline of an arrow from the origin, in millimetres. */
export function arrowOutline([x, y]: Nudge["by"]): Vector2[] {
  const way = new Vector2(x, y);
  const neck = Math.max(0, way.length() - 6);
  const side = [new Vector2(0, 0.9), new Vector2(neck, 0.9), new Vector2(neck, 3.2)];
  const otherSide = side.map((corner) => new Vector2(corner.x, -corner.y)).reverse();
  return [...side, new Vector2(way.length(), 0), ...otherSide].map((corner) =>
    corner.rotateAround(new Vector2(), way.angle()),
  );
}

/**
 * The preview of a nudge: an arrow from the piece to a translucent copy at the end of its slide.
 */
export class NudgeMarks extends Group {
  private readonly ghost = new Mesh(undefined, ink(0.3));
  private readonly arrow = new Mesh(undefined, ink(1));

  constructor() {
    super();
    this.arrow.renderOrder = 20;
    this.add(this.ghost, this.arrow);
  }

  show(by: Nudge["by"] | undefined, piece: PieceMesh): void {
    this.visible = by !== undefined && Math.hypot(...by) > 0;
    if (!by) return;
    this.ghost.geometry = piece.geometry;
    this.ghost.position.set(...by, 0);
    this.arrow.geometry.dispose();
    this.arrow.geometry = new ShapeGeometry(new Shape(arrowOutline(by)));
  }

  follow({ position, quaternion }: Object3D): void {
    this.position.copy(position);
    this.ghost.quaternion.copy(quaternion);
  }
}

/**
 * Returns a material that is drawn through the wood, because the copy overlaps what it would push.
 */
function ink(opacity: number): MeshBasicMaterial {
  return new MeshBasicMaterial({
    color: NUDGE_COLOUR,
    opacity,
    transparent: true,
    depthTest: false,
  });
}
