import { Box3, Vector3 } from "three";
import { MAT_RADIUS } from "./room";
import { rulerLength } from "./ruler";

// Past this height, a builder is shown the part of the tower that they are working on.
const CLOSE_UP_HEIGHT = 260;
const LEAST_CLOSE_UP_HEIGHT = 150;
// Headroom grows in steps, so that the camera does not stir at every piece.
const HEADROOM_STEP = 30;

function around(foot: Vector3, reach: number, height: number): Box3 {
  return new Box3(new Vector3(-reach, -reach, 0), new Vector3(reach, reach, height)).translate(
    foot,
  );
}

/** The room that a tower takes: its pieces with some air above, and its mat. */
export function roomFor(foot: Vector3, pieces: Box3): Box3[] {
  const tower = around(foot, 30, 60).union(pieces);
  tower.max.z = HEADROOM_STEP * Math.ceil((tower.max.z + 15) / HEADROOM_STEP);
  return [tower, around(foot, MAT_RADIUS + 24, 0)];
}

/** About how far the pieces stick out from the foot, seen from any side. */
export function reachOf(foot: Vector3, { min, max }: Box3): number {
  return 1.2 * Math.max(0, max.x - foot.x, max.y - foot.y, foot.x - min.x, foot.y - min.y);
}

export function roomForRuler(foot: Vector3, pieces: Box3): Box3 {
  return around(foot, 20, rulerLength(Math.max(0, pieces.max.z)));
}

/** A tower with a piece `length` long held over it, or under an overhang at `below`. */
export function closeUp(foot: Vector3, pieces: Box3, length: number, below: number | null): Box3 {
  const box = around(foot, MAT_RADIUS + 8, 0).union(pieces);
  box.max.z = Math.max(LEAST_CLOSE_UP_HEIGHT, box.max.z + length + 10);
  box.min.z = Math.max(0, Math.min(box.max.z - CLOSE_UP_HEIGHT, (below ?? Infinity) - 60));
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
