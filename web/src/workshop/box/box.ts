// Edits to the `pieces` option. The server says whether the result makes sense.
import { pieceColour, type PieceColour } from "../../shared/pieceNames";

/** By id, a piece's definition, or false for a standard piece that is taken out. */
export type Box = Record<string, unknown>;
export type Definition = Record<string, unknown>;
/** The ids of the standard pieces. */
export type Standard = readonly string[];

/** A box after an edit, and the id of the piece that the edit was about. */
export interface Edit {
  box: Box;
  id?: string;
}

export const COLOURS: readonly PieceColour[] = ["white", "red", "green"];

export function definitionOf(box: Box, id: string): Definition | undefined {
  return box[id] ? (box[id] as Definition) : undefined;
}

/** The pieces to show. One that is out only because it has another colour now is not missed. */
export function listed(box: Box, standard: Standard): string[] {
  const isRecoloured = (id: string) =>
    Object.keys(box).some((other) => other[0] !== id[0] && originalOf(box, other) === id);
  return [...new Set([...standard, ...Object.keys(box).sort()])].filter(
    (id) => box[id] !== false || !isRecoloured(id),
  );
}

export function takenOut(box: Box, standard: Standard, id: string): Edit {
  return standard.includes(id) ? { box: { ...box, [id]: false }, id } : { box: without(box, id) };
}

export function putBack(box: Box, id: string): Edit {
  return { box: without(box, id), id };
}

/** An id's letter is its colour, so the piece gets the first free id with that letter. */
export function added(box: Box, standard: Standard, colour: PieceColour, piece: Definition): Edit {
  for (let number = 1; ; number++) {
    const id = colour[0] + String(number).padStart(2, "0");
    if (!(id in box || standard.includes(id))) return { box: { ...box, [id]: piece }, id };
  }
}

export function copied(box: Box, standard: Standard, id: string): Edit {
  return added(box, standard, pieceColour(id), definitionOf(box, id) ?? { like: id });
}

export function recoloured(box: Box, standard: Standard, id: string, colour: PieceColour): Edit {
  const rest = takenOut(box, standard, id).box;
  const original = originalOf(box, id);
  if (original && box[original] === false && pieceColour(original) === colour) {
    return putBack(rest, original);
  }
  return added(rest, standard, colour, definitionOf(box, id) ?? { like: id });
}

/** The standard piece of which this one is an exact copy. */
function originalOf(box: Box, id: string): string | undefined {
  const { like, ...changes } = definitionOf(box, id) ?? {};
  return typeof like === "string" && !Object.keys(changes).length ? like : undefined;
}

function without(box: Box, id: string): Box {
  return Object.fromEntries(Object.entries(box).filter(([other]) => other !== id));
}
