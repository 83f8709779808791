import { useContext } from "preact/hooks";
import t from "texts:towers";
import { PieceMark } from "../../shared/PhraseText";
import { pieceColour, pieceName } from "../../shared/pieceNames";
import { TableContext } from "../../shared/seats";
import { eventData, useTowerGame } from "../game";
import { TAKINGS } from "../script";

export function usePieceName(): (piece: string) => string {
  const context = useContext(TableContext);
  return (piece) => pieceName(context, piece);
}

/** A piece's picture, or with real wood its colour, and its name for screen readers. */
export function Piece({ id }: { id: string }) {
  const game = useTowerGame();
  const { pieces, Picture } = game;
  const isTaken = game.phase === "animating" && eventData(game, TAKINGS)?.piece === id;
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
          <small>{t(`colours-${colour}`)}</small>
        </span>
      )}
    </span>
  );
}
