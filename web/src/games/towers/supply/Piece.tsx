import { createContext } from "preact";
import { useContext } from "preact/hooks";
import t from "texts:towers";
import { language } from "../../../lib/language";
import { PieceMark } from "../../../ui/PhraseText";
import { pieceColour, pieceName } from "../../../ui/pieceNames";
import { TableContext } from "../../../ui/seats";
import { eventData, useTowerGame } from "../game";
import { TAKINGS } from "../script";

/** The id of the piece whose card is open, and a function that opens another piece's card. */
export const ShownPiece = createContext<{ id: string | null; show: (id: string) => void } | null>(
  null,
);

export function usePieceName(): (piece: string) => string {
  const context = useContext(TableContext);
  return (piece) => pieceName(context, piece);
}

/** Draws a piece, or with real wood only its colour, and names it for screen readers. */
export function Piece({ id }: { id: string }) {
  const game = useTowerGame();
  const { pieces, Picture } = game;
  const isTaken = game.phase === "animating" && eventData(game, TAKINGS)?.piece === id;
  const isShown = useContext(ShownPiece)?.id === id;
  const name = usePieceName()(id);
  const piece = pieces.get(id);
  const colour = pieceColour(id);
  return (
    <span
      class={`towers-piece ${isTaken ? "is-taken" : ""} ${isShown ? "is-shown" : ""}`}
      role="img"
      aria-label={name}
      title={name}
      data-piece={id}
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

/** Shows a piece's name, and its size and mass if they are known. */
export function Facts({ id }: { id: string }) {
  const { pieces, Picture } = useTowerGame();
  const piece = Picture && pieces.get(id);
  const grams = piece?.mass.toLocaleString(language.value, { maximumSignificantDigits: 2 });
  return (
    <p class="supply-facts">
      <b>{usePieceName()(id)}</b>
      {piece && <small>{`${piece.size.map(Math.round).join(" × ")} mm · ${grams} g`}</small>}
    </p>
  );
}
