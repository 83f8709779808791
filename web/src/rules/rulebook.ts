import type { Rulebook, RulesWanted, TableInfo } from "../protocol";
import { api } from "../shared/api";
import { language } from "../shared/language";

let latest: { key: string; rulebook: Promise<Rulebook> } | undefined;

/** A tower game's rules. The last are kept, as a table asks for its tips at each move. */
export function fetchRulebook({ game, players, options, recipe }: RulesWanted): Promise<Rulebook> {
  // Own pieces change no rule, and may be large.
  const wanted = { game, players, options: { ...options, pieces: undefined }, recipe };
  const key = JSON.stringify([wanted, language.peek()]);
  if (latest?.key !== key) {
    latest = { key, rulebook: api<Rulebook>("rulebook", wanted) };
    latest.rulebook.catch(() => (latest = undefined));
  }
  return latest.rulebook;
}

export function rulesAt({ game, seats, options, recipe }: TableInfo): RulesWanted {
  return { game, players: seats.length, options, recipe };
}
