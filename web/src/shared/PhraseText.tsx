import { useContext } from "preact/hooks";
import t from "texts:mentions";
import type { Fragment, Phrase } from "../protocol";
import { describeGems, Gems } from "./Gem";
import { seatName, SeatName, TableContext, type TableContextValue } from "./seats";
import { inLanguage } from "./language";
import { elided, isolated, unbroken } from "./texts";

const MARKS = {
  white: "M6 .5l5 2.5v6l-5 2.5L1 9V3zM1 3l5 2.5L11 3 6 5.5v6-6z",
  red: "M6 1a5 5 0 1 0 0 10A5 5 0 0 0 6 1z",
  green: "M6 1l5 10H1z",
};

export function pieceColour(piece: string): keyof typeof MARKS {
  return piece.startsWith("r") ? "red" : piece.startsWith("g") ? "green" : "white";
}

/** Real wood may be any set of blocks, so its pieces are known only by colour. */
export function pieceName({ table, pieces }: TableContextValue, piece: string): string {
  const name = table?.referee === "reported" ? undefined : pieces.get(piece)?.name;
  return name ? inLanguage(name) : t(`piece-${pieceColour(piece)}`);
}

/** A cube, a disc or a triangle: a piece's colour, for those who cannot tell colours apart too. */
export function PieceMark({ colour }: { colour: keyof typeof MARKS }) {
  return (
    <svg class="piece-mark" viewBox="0 0 12 12" aria-hidden="true">
      <path d={MARKS[colour]} fill={`var(--piece-${colour})`} />
    </svg>
  );
}

/** The server mentions a seat by its number, so it cannot choose between "de Bo" and "d’Ada". */
function withElisions(phrase: Phrase, { table }: TableContextValue): Phrase {
  return phrase.map((fragment, index) => {
    const next = phrase[index + 1];
    const seat = typeof next === "object" ? next.seat : undefined;
    if (typeof fragment !== "string" || seat === undefined) return fragment;
    return elided(fragment, seatName(table, seat));
  });
}

/** A sentence of the server's, with its seats, gems and pieces drawn. */
export function PhraseText({ phrase }: { phrase: Phrase }) {
  const context = useContext(TableContext);
  const draw = (fragment: Fragment) => {
    if (typeof fragment === "string") return unbroken(fragment);
    if (fragment.seat !== undefined) return <SeatName seat={fragment.seat} />;
    if (fragment.piece === undefined) return <Gems gems={fragment.gems ?? ""} />;
    return (
      <span class="piece-name">
        <PieceMark colour={pieceColour(fragment.piece)} />
        {pieceName(context, fragment.piece)}
      </span>
    );
  };
  return <span>{withElisions(phrase, context).map(draw)}</span>;
}

/** The same sentence in words alone, for labels and screen readers. */
export function plainText(phrase: Phrase, context: TableContextValue): string {
  const say = (fragment: Fragment) => {
    if (typeof fragment === "string") return fragment;
    if (fragment.seat !== undefined) return isolated(seatName(context.table, fragment.seat));
    return fragment.piece === undefined
      ? describeGems(fragment.gems ?? "")
      : pieceName(context, fragment.piece);
  };
  return withElisions(phrase, context).map(say).join("");
}
