import type { Rulebook, TableInfo, Variant } from "../protocol";
import { api } from "./api";
import { language } from "./language";

let latest: { key: string; rulebook: Promise<Rulebook> } | undefined;

/** Fetches a tower game's rules. The last result is cached, since each move asks for the tips. */
export function fetchRulebook({ game, players, options, recipe }: Variant): Promise<Rulebook> {
  const wanted = { game, players, options, recipe };
  const key = JSON.stringify([wanted, language.peek()]);
  if (latest?.key !== key) {
    latest = { key, rulebook: api<Rulebook>("rulebook", wanted) };
    latest.rulebook.catch(() => (latest = undefined));
  }
  return latest.rulebook;
}

export function rulesAt({ game, seats, options, recipe }: TableInfo): Variant {
  return { game, players: seats.length, options, recipe };
}
