import type { PieceInfo } from "../../../protocol";
import { pieceColour } from "../../../ui/pieceNames";

/** Groups the pieces that look alike. If their shapes are unknown, they are grouped by colour. */
export function byKind(ids: string[], shapes: ReadonlyMap<string, PieceInfo> | null): string[][] {
  const colours = ["white", "red", "green"];
  const rank = (id: string) => colours.indexOf(pieceColour(id));
  const kinds = new Map<string, string[]>();
  for (const id of ids.toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b))) {
    const kind = `${pieceColour(id)} ${shapes?.get(id)?.shape ?? ""}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), id]);
  }
  return [...kinds.values()];
}
