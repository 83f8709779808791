import type { PieceInfo } from "../../../protocol";
import { PiecePicture } from "../../../games/towers/scene/PiecePicture";

/** Pieces up to this many millimetres across share one scale. Larger ones are shrunk to fit. */
const WIDEST = 92;

export function Picture({ piece }: { piece: PieceInfo | undefined }) {
  const across = piece ? Math.max(WIDEST, Math.hypot(...piece.size)) : WIDEST;
  return (
    <span class="box-picture" style={{ "--across": across }}>
      {piece && <PiecePicture piece={piece} />}
    </span>
  );
}
