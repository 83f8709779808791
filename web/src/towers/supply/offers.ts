import type { ChoiceInfo, TowerView } from "../../protocol";
import { choiceFor } from "../game";

/** What the table asks for a piece, as far as the view tells. */
export interface Offer {
  price?: number;
  /** The beans that come with it. */
  beans?: number;
  /** How far it lies from the pawn. */
  steps?: number;
  /** The move that takes it, where no other button does. */
  choice?: ChoiceInfo;
}

/** Null if the piece is not laid out. */
export function offerOf(piece: string, view: TowerView, choices: ChoiceInfo[]): Offer | null {
  const { row = [], ring, groups = [], lines = [], offered = [] } = view;
  const slot = row.findIndex((stall) => stall.piece === piece);
  const stall = row[slot];
  if (stall) {
    return { price: stall.price, beans: stall.beans, choice: choiceFor(choices, "take", slot + 1) };
  }
  const steps = 1 + (ring?.steps.findIndex((place) => ring.pieces[place] === piece) ?? -1);
  if (steps) return { price: steps, steps };
  if (groups.some(({ pieces }) => pieces.includes(piece))) {
    return { choice: choiceFor(choices, "pick", piece) };
  }
  const line = lines.findIndex(([head]) => head === piece);
  if (line >= 0 && view.are_lines_owned) return { choice: choiceFor(choices, "take", line + 1) };
  return [...lines.flat(), ...offered, view.auction?.piece, view.in_hand].includes(piece)
    ? {}
    : null;
}
