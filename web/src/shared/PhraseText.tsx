import { useContext } from "preact/hooks";
import type { Part, Phrase } from "../protocol";
import { describeGems, Gems } from "./Gem";
import { seatName, SeatName, TableContext, type Setting } from "./seats";
import { defineTexts, language, unbroken } from "./texts";

const t = defineTexts({
  en: { white: "white piece", red: "red piece", green: "green piece" },
  fr: { white: "pièce blanche", red: "pièce rouge", green: "pièce verte" },
});

const MARKS = {
  white: "M6 .5l5 2.5v6l-5 2.5L1 9V3zM1 3l5 2.5L11 3 6 5.5v6-6z",
  red: "M6 1a5 5 0 1 0 0 10A5 5 0 0 0 6 1z",
  green: "M6 1l5 10H1z",
};

export function pieceColour(piece: string): keyof typeof MARKS {
  return piece.startsWith("r") ? "red" : piece.startsWith("g") ? "green" : "white";
}

/** Real wood may be any set of blocks, so its pieces are known only by colour. */
export function pieceName({ table, pieces }: Setting, piece: string): string {
  const name = table?.referee === "reported" ? undefined : pieces.get(piece)?.name;
  return name?.[language.value] ?? t[pieceColour(piece)];
}

/** A cube, a disc or a triangle: a piece's colour, for those who cannot tell colours apart too. */
export function PieceMark({ colour }: { colour: keyof typeof MARKS }) {
  return (
    <svg class="piece-mark" viewBox="0 0 12 12" aria-hidden="true">
      <path d={MARKS[colour]} fill={`var(--piece-${colour})`} />
    </svg>
  );
}

/** A sentence of the server's, with its seats, gems and pieces drawn. */
export function PhraseText({ phrase }: { phrase: Phrase }) {
  const setting = useContext(TableContext);
  const draw = (part: Part) => {
    if (typeof part === "string") return unbroken(part);
    if (part.seat !== undefined) return <SeatName seat={part.seat} />;
    if (part.piece === undefined) return <Gems gems={part.gems ?? ""} />;
    return (
      <span class="piece-name">
        <PieceMark colour={pieceColour(part.piece)} />
        {pieceName(setting, part.piece)}
      </span>
    );
  };
  return <span>{phrase.map(draw)}</span>;
}

/** The same sentence in words alone, for labels and screen readers. */
export function plainText(phrase: Phrase, setting: Setting): string {
  const say = (part: Part) => {
    if (typeof part === "string") return part;
    if (part.seat !== undefined) return seatName(setting.table, part.seat);
    return part.piece === undefined
      ? describeGems(part.gems ?? "")
      : pieceName(setting, part.piece);
  };
  return phrase.map(say).join("");
}
