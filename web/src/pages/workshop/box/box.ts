// Edits to the `pieces` option. Only the server checks whether the result is valid.
import { pieceColour, type PieceColour } from "../../../ui/pieceNames";
import { isSame } from "../edits";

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
const IDS_OF_A_COLOUR = 99;

/** Returns a piece's definition. That of a standard piece only names it. */
export function definitionOf(box: Box, id: string): Definition {
  return box[id] ? (box[id] as Definition) : { like: id };
}

/** Returns the ids to show. A recoloured piece is not also listed as taken out. */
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

export function emptyBox(standard: Standard): Box {
  return Object.fromEntries(standard.map((id) => [id, false]));
}

/**
 * Adds a piece under the first free id of its colour, which is the id's first letter. Once the ids
 * are used up, it takes that of a standard piece that was taken out.
 */
export function added(box: Box, standard: Standard, colour: PieceColour, piece: Definition): Edit {
  const idOf = (number: number) => colour[0] + String(number).padStart(2, "0");
  const ids = Array.from({ length: IDS_OF_A_COLOUR }, (_, place) => idOf(place + 1));
  const id =
    ids.find((each) => !(each in box || standard.includes(each))) ??
    ids.findLast((each) => box[each] === false) ??
    // The server refuses this id, and says why.
    idOf(IDS_OF_A_COLOUR + 1);
  return { box: { ...box, [id]: piece }, id };
}

export function copied(box: Box, standard: Standard, id: string): Edit {
  return added(box, standard, pieceColour(id), definitionOf(box, id));
}

/** Gives a piece a new definition. It keeps its id, unless its colour changes too. */
export function corrected(
  box: Box,
  standard: Standard,
  id: string,
  colour: PieceColour,
  piece: Definition,
): Edit {
  const changed = isSame(piece, definitionOf(box, id)) ? box : { ...box, [id]: piece };
  return colour === pieceColour(id)
    ? { box: changed, id }
    : recoloured(changed, standard, id, colour);
}

export function recoloured(box: Box, standard: Standard, id: string, colour: PieceColour): Edit {
  const rest = takenOut(box, standard, id).box;
  const original = originalOf(box, id);
  if (original && box[original] === false && pieceColour(original) === colour) {
    return putBack(rest, original);
  }
  return added(rest, standard, colour, definitionOf(box, id));
}

/** Returns the standard piece of which this one is an exact copy, if any. */
function originalOf(box: Box, id: string): string | undefined {
  const { like, ...changes } = definitionOf(box, id);
  return typeof like === "string" && like !== id && !Object.keys(changes).length ? like : undefined;
}

export function without(table: Record<string, unknown>, ...keys: string[]) {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));
}
