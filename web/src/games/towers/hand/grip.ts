// How the builder holds a piece. The server works out where it would land.
import { Box3, MathUtils, Quaternion, Vector3 } from "three";
import type { Body, Nudge, PieceInfo, Placement } from "../../../protocol";
import { viewAxes } from "../scene/camera";
import { verticesOf, type Pieces, type Turn } from "../scene/geometry";
import { MAT_RADIUS } from "../scene/room";

const UP = new Vector3(0, 0, 1);
// The furthest that a piece can be moved from its starting point, which keeps it in view.
export const REACH = { overTower: 110, towardsGoal: 200, overTable: 280 };
// This is just under the server's limit, to allow for rounding.
const LONGEST_NUDGE = 79.9;
const ROOM_BETWEEN_TOWERS = 60;

export interface Grip {
  at: Placement["at"];
  /** One of the piece's resting positions, with any tilt that the player has added. */
  lie: Turn;
  /** Degrees about the vertical, from -180 to 180, applied after `lie`. */
  spin: number;
  below: number | null;
  /** During a nudge, `at` is where the slide starts, and moving the piece moves the slide's end. */
  nudge: Required<Nudge> | null;
  home: Placement["at"];
  reach: number;
}

function toTurn({ x, y, z, w }: Quaternion): Turn {
  return [x, y, z, w];
}

function about(axis: Vector3, degrees: number): Quaternion {
  return new Quaternion().setFromAxisAngle(axis, MathUtils.degToRad(degrees));
}

function rounded<Numbers extends number[]>(numbers: Numbers, digits: number): Numbers {
  return numbers.map((value) => Number(value.toFixed(digits))) as Numbers;
}

export function placementOf({ at, lie, spin, below, nudge }: Grip): Placement {
  const turn = about(UP, spin)
    .multiply(new Quaternion(...lie))
    .normalize();
  const straight = { at: rounded(at, 2), turn: rounded(toTurn(turn), 7), below };
  if (!nudge) return straight;
  return {
    ...straight,
    nudge: { by: rounded(nudge.by, 2), height: Number(nudge.height.toFixed(2)) },
  };
}

export function placementKey({ at, turn, below, nudge }: Placement): string {
  return [at, turn, below, nudge && [nudge.by, nudge.height ?? 0]].join();
}

type Pose = Pick<Grip, "at" | "lie" | "spin" | "below" | "nudge">;

/** Reads the player's part of a stored grip. Returns null if `value` is damaged. */
export function poseFrom(value: object): Pose | null {
  const { at, lie, spin, below, nudge } = value as Pose;
  const hasNumbers = (list: unknown, count: number) =>
    Array.isArray(list) && list.length === count && list.every(Number.isFinite);
  const isSound = hasNumbers(at, 2) && hasNumbers(lie, 4) && hasNumbers([spin, below ?? 0], 2);
  if (!isSound || (nudge && !(hasNumbers(nudge.by, 2) && Number.isFinite(nudge.height))))
    return null;
  return { at, lie, spin, below: below ?? null, nudge: nudge ?? null };
}

function pointsOf(bodies: Body[], pieces: Pieces): Vector3[] {
  return bodies.flatMap(({ piece, turn, position }) => {
    const info = pieces.get(piece);
    return info ? verticesOf(info, turn, position) : [];
  });
}

/**
 * Returns the starting grip: the most stable resting position, over the top of the tower. A base
 * starts over a free spot of the table.
 */
export function firstGrip(piece: PieceInfo, tower: number, around: Body[], pieces: Pieces): Grip {
  const own = pointsOf(
    around.filter((body) => body.tower === tower),
    pieces,
  );
  const taken = own.length ? [] : pointsOf(around, pieces);
  const at = own.length ? summitOf(own) : freeSpot(piece, taken);
  const isOverTable = !own.length && around.length > 0;
  // The first base must stay wholly on its mat, however it is turned.
  const halfLength = Math.hypot(...piece.size) / 2;
  const overMat = Math.max(0, MAT_RADIUS - halfLength);
  // On a crowded table, a base can still be taken beyond the outermost piece.
  const outermost = taken.reduce((far, { x, y }) => Math.max(far, Math.hypot(x, y)), 0);
  const overTable = Math.max(REACH.overTable, outermost + halfLength + ROOM_BETWEEN_TOWERS / 2);
  return {
    at,
    lie: piece.rests[0] ?? [0, 0, 0, 1],
    spin: 0,
    below: null,
    nudge: null,
    home: isOverTable ? [0, 0] : at,
    reach: own.length ? REACH.overTower : isOverTable ? overTable : overMat,
  };
}

function summitOf(points: Vector3[]): Placement["at"] {
  const top = points.reduce((highest, { z }) => Math.max(highest, z), 0);
  const highest = points.filter(({ z }) => z > top - 1.5);
  const { x, y } = new Box3().setFromPoints(highest).getCenter(new Vector3());
  return [x, y];
}

function freeSpot(piece: PieceInfo, taken: Vector3[]): Placement["at"] {
  const needed = Math.max(...piece.size) / 2 + ROOM_BETWEEN_TOWERS;
  const spots = [0, 155, 210, 265].flatMap((radius) =>
    [0, 180, 60, 120, -60, -120, 30, 150, -30, -150, 90, -90].map((degrees) =>
      new Vector3(radius, 0, 0).applyQuaternion(about(UP, degrees)),
    ),
  );
  const roomAt = ({ x, y }: Vector3) =>
    taken.reduce((room, point) => Math.min(room, Math.hypot(point.x - x, point.y - y)), needed);
  const { x, y } = spots.reduce((best, spot) => (roomAt(spot) > roomAt(best) ? spot : best));
  return [x, y];
}

/** Returns where the piece ends up after its nudge, if nothing stops it. */
export function endOf({ at, nudge }: Grip): Placement["at"] {
  return nudge ? [at[0] + nudge.by[0], at[1] + nudge.by[1]] : at;
}

export function movedTo(grip: Grip, [x, y]: Placement["at"]): Grip {
  if (grip.nudge) {
    const by = new Vector3(x - grip.at[0], y - grip.at[1]).clampLength(0, LONGEST_NUDGE);
    return { ...grip, nudge: { ...grip.nudge, by: [by.x, by.y] } };
  }
  const [homeX, homeY] = grip.home;
  const offset = new Vector3(x - homeX, y - homeY).clampLength(0, grip.reach);
  return { ...grip, at: [homeX + offset.x, homeY + offset.y] };
}

/** Slides by millimetres to the right of, and away from, a viewer who looks from `yaw`. */
export function slid(grip: Grip, yaw: number, toRight: number, away: number): Grip {
  const { right, back } = viewAxes(yaw, 0);
  const step = right.multiplyScalar(toRight).addScaledVector(back, -away);
  const [x, y] = endOf(grip);
  return movedTo(grip, [x + step.x, y + step.y]);
}

export function spun(grip: Grip, degrees: number): Grip {
  return { ...grip, spin: MathUtils.euclideanModulo(grip.spin + degrees + 180, 360) - 180 };
}

/** Tips the top of the piece by degrees to the viewer's right, and away from them. */
export function tilted(grip: Grip, yaw: number, toRight: number, away: number): Grip {
  const { right, back } = viewAxes(yaw - MathUtils.degToRad(grip.spin), 0);
  const tilt = about(back, -toRight).multiply(about(right, -away));
  return { ...grip, lie: toTurn(tilt.multiply(new Quaternion(...grip.lie)).normalize()) };
}

function downOf(turn: Turn): Vector3 {
  return new Vector3(0, 0, -1).applyQuaternion(new Quaternion(...turn).normalize().invert());
}

/**
 * Returns the index of the resting position with the same side down, or -1 if the piece is tilted.
 */
export function restOf({ lie }: Grip, piece: PieceInfo): number {
  return piece.rests.findIndex((rest) => downOf(rest).angleTo(downOf(lie)) < 0.005);
}

export function flipped(grip: Grip, piece: PieceInfo, step: 1 | -1): Grip {
  const now = restOf(grip, piece);
  const next = now < 0 ? 0 : (now + step) % piece.rests.length;
  return { ...grip, lie: piece.rests.at(next) ?? grip.lie };
}

export function gripFor(grip: Grip, { at, turn, below, nudge }: Placement): Grip {
  const pose = { at, lie: turn, spin: 0, below: below ?? null };
  return { ...grip, ...pose, nudge: nudge ? { height: 0, ...nudge } : null };
}

/**
 * Starts the lowering below the piece's present landing height, so that it reaches a lower ledge.
 */
export function lowered(grip: Grip, underside: number): Grip {
  return { ...grip, below: Math.max(0, Math.floor(underside) - 2) };
}
