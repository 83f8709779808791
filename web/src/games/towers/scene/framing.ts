import { Box3, Vector3 } from "three";
import type { Fall } from "../../../protocol";
import { bodyBox, boxOf, type Pieces } from "./geometry";
import { HOVER, type Holding } from "./held";
import { MAT_RADIUS } from "./room";
import { rulerLength } from "./ruler";

// Past this height, a builder is shown the part of the tower that they are working on.
const CLOSE_UP_HEIGHT = 260;
const LEAST_CLOSE_UP_HEIGHT = 110;
// Framed boxes grow in steps of this size, so that the camera does not move for every small change.
const STEP = 30;

function stepUp(length: number): number {
  return STEP * Math.ceil(length / STEP);
}

function around(foot: Vector3, reach: number, height: number): Box3 {
  return new Box3(new Vector3(-reach, -reach, 0), new Vector3(reach, reach, height)).translate(
    foot,
  );
}

/** Returns the boxes that frame a tower: its pieces with some space above, and its mat. */
export function roomFor(foot: Vector3, pieces: Box3): Box3[] {
  const tower = around(foot, 30, 60).union(pieces);
  tower.max.z = stepUp(tower.max.z + 15);
  return [tower, around(foot, MAT_RADIUS + 24, 0)];
}

/** Returns roughly how far the pieces stick out from the foot, seen from any side. */
export function reachOf(foot: Vector3, { min, max }: Box3): number {
  return 1.2 * Math.max(0, max.x - foot.x, max.y - foot.y, foot.x - min.x, foot.y - min.y);
}

export function roomForRuler(foot: Vector3, pieces: Box3): Box3 {
  return around(foot, 20, rulerLength(Math.max(0, pieces.max.z)));
}

/** Returns the box for a close-up of a piece `length` long, whose underside is at `held`. */
export function closeUp(foot: Vector3, pieces: Box3, held: Vector3, length: number): Box3 {
  const aside = Math.max(Math.abs(held.x - foot.x), Math.abs(held.y - foot.y)) + length / 2;
  const box = around(foot, Math.max(MAT_RADIUS + 8, stepUp(aside)), 0).union(pieces);
  const top = Math.max(LEAST_CLOSE_UP_HEIGHT, box.max.z + length + 15);
  box.min.z = Math.max(0, Math.min(top - CLOSE_UP_HEIGHT, stepUp(held.z) - 3 * STEP));
  box.max.z = Math.min(top, Math.max(box.min.z + CLOSE_UP_HEIGHT, stepUp(held.z) + length + 15));
  return box;
}

/**
 * Returns the box that frames a puzzle: its pieces, the marks of its goal and the piece in hand.
 */
export function roomForGoal(pieces: Box3, goal: Box3, holding: Holding | null): Box3 {
  const box = around(new Vector3(), 40, 80).union(pieces).union(goal);
  if (holding) {
    const { piece, placement, underside } = holding;
    const { x, y, z } = boxOf(piece, placement.turn).getSize(new Vector3());
    const held = new Box3(new Vector3(-x / 2, -y / 2, 0), new Vector3(x / 2, y / 2, z + HOVER));
    box.union(held.translate(new Vector3(...placement.at, underside)));
  }
  box.min.set(-stepUp(-box.min.x), -stepUp(-box.min.y - 20), 0);
  box.max.set(stepUp(box.max.x), stepUp(box.max.y - 20), stepUp(box.max.z));
  return box;
}

/** Returns the part of the table on which a falling tower is likely to land. */
export function spillOf(foot: Vector3, pieces: Box3): Box3 {
  return around(foot, 80 + Math.min(90, 0.3 * Math.max(0, pieces.max.z)), 0);
}

/** Returns the part of a shared table on which a new tower is likely to be founded. */
export function openTable(): Box3 {
  return around(new Vector3(), 170, 0);
}

/** Returns the room for explaining a fall: the new piece, the joint with its load, and the ghost. */
export function roomForFall({ bodies, joint, rescue }: Fall, pieces: Pieces): Box3 {
  const named = [bodies.at(-1)?.piece, ...(joint?.load ?? []), ...(joint?.under ?? [])];
  const shown = bodies.filter(({ piece }) => named.includes(piece)).concat(rescue?.body ?? []);
  return shown
    .reduce((box, body) => box.union(bodyBox(body, pieces)), new Box3())
    .expandByScalar(8);
}
