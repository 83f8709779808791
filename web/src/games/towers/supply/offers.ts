import type { ChoiceInfo, TowerView } from "../../../protocol";
import { choiceFor } from "../game";

/** The terms on which a piece can be taken, as far as the view gives them. */
export interface Offer {
  price?: number;
  /** The beans that lie on the piece, and go to whoever takes it. */
  beans?: number;
  /** The number of steps from the pawn to the piece. */
  steps?: number;
  /** The move that takes the piece, if no other button plays that move. */
  choice?: ChoiceInfo;
}

/** Returns the terms for a piece, or null if it is not on offer. */
export function offerOf(piece: string, view: TowerView, choices: ChoiceInfo[]): Offer | null {
  const { row = [], ring, groups = [], lines = [], hands = [], offered = [] } = view;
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
  const shown = [...lines.flat(), ...hands.flat(), ...offered, view.auction?.piece, view.in_hand];
  return shown.includes(piece) ? {} : null;
}
