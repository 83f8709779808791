/** Sets of gems, written as in moves: "RRYB". */
import { GEM_COLOURS } from "../shared/Gem";

export function countOf(gems: string, colour: string): number {
  return gems.split(colour).length - 1;
}

export function withGems(gems: string, added: string): string {
  return GEM_COLOURS.map((colour) => colour.repeat(countOf(gems + added, colour))).join("");
}

export function withoutGems(gems: string, removed: string): string {
  return [...removed].reduce((rest, colour) => rest.replace(colour, ""), gems);
}
