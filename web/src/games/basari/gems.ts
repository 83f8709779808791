/** Adds to and removes from sets of gems, which are written as in moves: "RRYB". */
import { countOf, GEM_COLOURS } from "../../ui/Gem";

export function withGems(gems: string, added: string): string {
  return GEM_COLOURS.map((colour) => colour.repeat(countOf(gems + added, colour))).join("");
}

export function withoutGems(gems: string, removed: string): string {
  return [...removed].reduce((rest, colour) => rest.replace(colour, ""), gems);
}
