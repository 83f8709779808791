import { Quaternion, Vector3 } from "three";
import type { Body, Build, Motion } from "../../../protocol";
import type { Pose } from "./geometry";

// The changes of speed, in mm/s, that make the faintest sound and the loudest.
const FAINTEST = 70;
const LOUDEST = 1600;
// A piece counts as falling once it is this many millimetres lower, which is more than it settles.
const DROP = 3;

export function durationOf({ frames, fps }: Motion): number {
  return Math.max(0, frames.length - 1) / fps;
}

function positionIn(frame: number[], index: number): Vector3 {
  return new Vector3().fromArray(frame, 7 * index);
}

/** Returns the pose of each moving piece at a time in seconds, interpolated between frames. */
export function posesAt({ frames, fps, pieces }: Motion, seconds: number): Map<string, Pose> {
  const progress = Math.min(Math.max(0, seconds * fps), frames.length - 1);
  const before = frames[Math.floor(progress)];
  const after = frames[Math.ceil(progress)];
  if (!before || !after) return new Map();
  const turnIn = (frame: number[], index: number) =>
    new Quaternion().fromArray(frame, 7 * index + 3).normalize();
  return new Map(
    pieces.map((piece, index) => {
      const position = positionIn(before, index).lerp(positionIn(after, index), progress % 1);
      const { x, y, z, w } = turnIn(before, index).slerp(turnIn(after, index), progress % 1);
      return [piece, { position: position.toArray(), turn: [x, y, z, w] }];
    }),
  );
}

/** Returns the time in seconds at which a piece first falls, or Infinity. */
export function firstDropOf({ frames, fps, pieces }: Motion): number {
  const fallOf = (frame: number[], index: number) =>
    frames[0]![7 * index + 2]! - frame[7 * index + 2]!;
  const first = frames.findIndex((frame) => pieces.some((_, index) => fallOf(frame, index) > DROP));
  return first < 0 ? Infinity : first / fps;
}

/** Returns the new piece as it is at the moment when it is let go. */
export function releasedBody({ piece, tower, motion, bodies }: Build): Body | undefined {
  const pose = posesAt(motion, 0).get(piece);
  return pose ? { piece, tower, ...pose } : bodies.find((body) => body.piece === piece);
}

export interface Impact {
  seconds: number;
  piece: string;
  /** From 0 to 1. */
  force: number;
}

/** Returns the moments at which a piece is stopped or bounces, each of which makes a sound. */
export function impactsOf({ frames, fps, pieces }: Motion): Impact[] {
  return pieces
    .flatMap((piece, index) => {
      const path = frames.map((frame) => positionIn(frame, index));
      const speeds = path.slice(1).map((point, step) => {
        return point
          .clone()
          .sub(path[step] ?? point)
          .multiplyScalar(fps);
      });
      // Only speed lost in the direction of travel counts, because speeding up in a fall is silent.
      const losses = speeds.map((speed, step) => {
        const earlier = speeds[step - 1];
        return earlier ? earlier.length() - speed.dot(earlier.clone().normalize()) : 0;
      });
      return losses.flatMap((loss, step) => {
        const isPeak = loss > (losses[step - 1] ?? 0) && loss >= (losses[step + 1] ?? 0);
        if (!isPeak || loss < FAINTEST) return [];
        return [{ seconds: step / fps, piece, force: Math.min(1, loss / LOUDEST) }];
      });
    })
    .sort((first, second) => first.seconds - second.seconds);
}
