import { Box3, Vector3 } from "three";
import { MAT_RADIUS } from "./room";
import { rulerLength } from "./ruler";

// Past this height, a builder is shown the part of the tower that they are working on.
const CLOSE_UP_HEIGHT = 260;
const LEAST_CLOSE_UP_HEIGHT = 110;
// The view changes in steps, so that the camera does not stir at every piece or every slide.
const STEP = 30;

function stepUp(length: number): number {
  return STEP * Math.ceil(length / STEP);
}

function around(foot: Vector3, reach: number, height: number): Box3 {
  return new Box3(new Vector3(-reach, -reach, 0), new Vector3(reach, reach, height)).translate(
    foot,
  );
}

/** The room that a tower takes: its pieces with some air above, and its mat. */
export function roomFor(foot: Vector3, pieces: Box3): Box3[] {
  const tower = around(foot, 30, 60).union(pieces);
  tower.max.z = stepUp(tower.max.z + 15);
  return [tower, around(foot, MAT_RADIUS + 24, 0)];
}

/** About how far the pieces stick out from the foot, seen from any side. */
export function reachOf(foot: Vector3, { min, max }: Box3): number {
  return 1.2 * Math.max(0, max.x - foot.x, max.y - foot.y, foot.x - min.x, foot.y - min.y);
}

export function roomForRuler(foot: Vector3, pieces: Box3): Box3 {
  return around(foot, 20, rulerLength(Math.max(0, pieces.max.z)));
}

/** The part of a tower around a piece `length` long, whose underside is at `held`. */
export function closeUp(foot: Vector3, pieces: Box3, held: Vector3, length: number): Box3 {
  const aside = Math.max(Math.abs(held.x - foot.x), Math.abs(held.y - foot.y)) + length / 2;
  const box = around(foot, Math.max(MAT_RADIUS + 8, stepUp(aside)), 0).union(pieces);
  const top = Math.max(LEAST_CLOSE_UP_HEIGHT, box.max.z + length + 15);
  box.min.z = Math.max(0, Math.min(top - CLOSE_UP_HEIGHT, stepUp(held.z) - 3 * STEP));
  box.max.z = Math.min(top, Math.max(box.min.z + CLOSE_UP_HEIGHT, stepUp(held.z) + length + 15));
  return box;
}

/** The part of the table that a tower is about to fall on. */
export function spillOf(foot: Vector3, pieces: Box3): Box3 {
  return around(foot, 80 + Math.min(90, 0.3 * Math.max(0, pieces.max.z)), 0);
}

/** The part of a shared table on which a new tower is likely to be founded. */
export function openTable(): Box3 {
  return around(new Vector3(), 170, 0);
}
