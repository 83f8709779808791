import { Box3, Vector3 } from "three";
import { MAT_RADIUS } from "./room";

// Past this height, a builder is shown the part of the tower that they are working on.
const CLOSE_UP_HEIGHT = 250;
const LEAST_HEIGHT = 125;
const HEADROOM_STEP = 30;

/** The room that a tower takes on the table: its pieces, its mat, and some air above. */
export function roomFor(origin: Vector3, pieces: Box3): Box3 {
  const box = new Box3(
    new Vector3(-MAT_RADIUS - 12, -MAT_RADIUS - 12, 0),
    new Vector3(MAT_RADIUS + 26, MAT_RADIUS, LEAST_HEIGHT),
  );
  box.translate(origin).union(pieces);
  // In steps, so that the camera does not stir at every piece.
  box.max.z = HEADROOM_STEP * Math.ceil((box.max.z + 10) / HEADROOM_STEP);
  return box;
}

/** A tower with a piece `length` long held over it, or under an overhang at `below`. */
export function closeUp(origin: Vector3, pieces: Box3, length: number, below: number | null): Box3 {
  const box = new Box3(new Vector3(-70, -45, 0), new Vector3(70, 45, 0)).translate(origin);
  box.union(pieces);
  box.max.z += length + 20;
  box.min.z = Math.max(0, Math.min(box.max.z - CLOSE_UP_HEIGHT, (below ?? Infinity) - 60));
  return box;
}

/** A tower and the table around it, on which it is about to fall. */
export function fallOf(room: Box3): Box3 {
  const spill = Math.min(110, 0.3 * room.max.z);
  return room.clone().expandByVector(new Vector3(spill, spill, 0));
}
