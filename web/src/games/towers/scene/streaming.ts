// Assembles a motion that the server streams in parts before its verdict.
import type { Body, Build, Moving } from "../../../protocol";
import { durationOf } from "./motion";

/**
 * Joins the parts received into a build with no verdict and no bodies. `before` are the bodies that
 * stood before it.
 */
export function buildSoFar(parts: Moving[], before: Body[]): Build {
  const { piece, tower, placement, motion } = parts.at(-1)!;
  const { fps, pieces } = motion;
  const atRest = new Map(before.map((body) => [body.piece, [...body.position, ...body.turn]]));
  // A part leaves out the pieces that have not moved yet.
  const frames = parts.flatMap((part) => {
    const starts = pieces.map((each) => 7 * part.motion.pieces.indexOf(each));
    return part.motion.frames.map((frame) =>
      starts.flatMap((start, index) =>
        start < 0 ? atRest.get(pieces[index]!)! : frame.slice(start, start + 7),
      ),
    );
  });
  const unknown = { height: 0, fallen: [], bodies: [] };
  return { piece, tower, placement, ...unknown, motion: { fps, pieces, frames } };
}

/**
 * Returns the build with the streamed frames if they reach its end, since the stored build may have
 * fewer.
 */
export function withFramesOf(streamed: Build, build: Build): Build {
  const { motion } = streamed;
  const seconds = durationOf(build.motion);
  if (durationOf(motion) < seconds - 1 / build.motion.fps) return build;
  const frames = motion.frames.slice(0, Math.round(seconds * motion.fps) + 1);
  return { ...build, motion: { ...motion, frames } };
}
