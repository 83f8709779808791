import { useContext } from "preact/hooks";
import type { Phrase } from "../protocol";
import { describeGems, Gems } from "./Gem";
import { lengthText, unitAt } from "../lib/lengths";
import { capitalised, pieceColour, pieceInSentence, type PieceColour } from "./pieceNames";
import { seatName, SeatName, TableContext, type TableContextValue } from "./seats";
import { elided, isolated, unbroken } from "../lib/texts";

const MARKS = {
  white: "M6 .5l5 2.5v6l-5 2.5L1 9V3zM1 3l5 2.5L11 3 6 5.5v6-6z",
  red: "M6 1a5 5 0 1 0 0 10A5 5 0 0 0 6 1z",
  green: "M6 1l5 10H1z",
};

/**
 * Draws a piece's colour as a cube, a disc or a triangle, so that colour-blind players can tell it.
 */
export function PieceMark({ colour }: { colour: PieceColour }) {
  return (
    <svg class="piece-mark" viewBox="0 0 12 12" aria-hidden="true">
      <path d={MARKS[colour]} fill={`var(--piece-${colour})`} />
    </svg>
  );
}

/** A part of a sentence: its text, and the seat, gems or piece that it stands for, if any. */
interface Segment {
  text: string;
  seat?: number;
  gems?: string;
  piece?: string;
}

/** Joins neighbouring texts, so that spacing and elision see whole words. */
function joined(phrase: Phrase): Phrase {
  const fragments: Phrase = [];
  for (const fragment of phrase) {
    const last = fragments.at(-1);
    const isRunOn = typeof fragment === "string" && typeof last === "string";
    if (isRunOn) fragments[fragments.length - 1] = last + fragment;
    else fragments.push(fragment);
  }
  return fragments;
}

/**
 * Turns a phrase's mentions into text. The server does not know the names, so articles, capitals
 * and elisions are applied here.
 */
function toSegments(phrase: Phrase, context: TableContextValue): Segment[] {
  const words: Segment[] = [];
  for (const fragment of joined(phrase)) {
    if (typeof fragment === "string") {
      words.push({ text: fragment });
    } else if (fragment.length !== undefined) {
      words.push({ text: lengthText(fragment.length, unitAt(context.table)) });
    } else if (fragment.seat !== undefined) {
      words.push({ ...fragment, text: seatName(context.table, fragment.seat) });
    } else if (fragment.piece === undefined) {
      words.push({ ...fragment, text: describeGems(fragment.gems ?? "") });
    } else {
      const [article, name] = pieceInSentence(context, fragment.piece);
      const startsSentence = /^$|[.!?] $/.test(words.map(({ text }) => text).join(""));
      words.push({ text: startsSentence ? capitalised(article) : article });
      words.push({ ...fragment, text: startsSentence && !article ? capitalised(name) : name });
    }
  }
  return words.map((each, index) => ({
    ...each,
    text: isolated(unbroken(elided(each.text, words[index + 1]?.text ?? ""))),
  }));
}

/** Shows a sentence from the server, with its seats, gems and pieces drawn. */
export function PhraseText({ phrase }: { phrase: Phrase }) {
  const draw = ({ text, seat, gems, piece }: Segment) => {
    if (seat !== undefined) return <SeatName seat={seat} />;
    if (gems !== undefined) return <Gems gems={gems} />;
    if (piece === undefined) return text;
    return (
      <span class="piece-name">
        <PieceMark colour={pieceColour(piece)} />
        {text}
      </span>
    );
  };
  return <span>{toSegments(phrase, useContext(TableContext)).map(draw)}</span>;
}

/** Returns a sentence from the server as plain text, for labels and screen readers. */
export function plainText(phrase: Phrase, context: TableContextValue): string {
  return toSegments(phrase, context)
    .map(({ text }) => text)
    .join("");
}
