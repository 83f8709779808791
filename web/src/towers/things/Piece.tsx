import { useContext } from "preact/hooks";
import { pieceColour, PieceMark, pieceName } from "../../shared/PhraseText";
import { TableContext } from "../../shared/seats";
import { told, useGame } from "../game";
import { TAKINGS } from "../script";
import { towerTexts } from "../texts";

export function usePieceName(): (piece: string) => string {
  const setting = useContext(TableContext);
  return (piece) => pieceName(setting, piece);
}

/** A piece's picture, or with real wood its colour, and its name for screen readers. */
export function Piece({ id }: { id: string }) {
  const game = useGame();
  const { pieces, Picture } = game;
  const isTaken = game.phase === "telling" && told(game, TAKINGS)?.piece === id;
  const name = usePieceName()(id);
  const piece = pieces.get(id);
  const colour = pieceColour(id);
  return (
    <span
      class={isTaken ? "towers-piece is-taken" : "towers-piece"}
      role="img"
      aria-label={name}
      title={name}
    >
      {Picture && piece ? (
        <Picture piece={piece} />
      ) : (
        <span class="towers-token">
          <PieceMark colour={colour} />
          <small>{towerTexts.colours[colour]}</small>
        </span>
      )}
    </span>
  );
}
