import t from "texts:basari-tips";
import type { TableInfo } from "../protocol";
import { fetchRulebook, rulesAt } from "./rulebook";

export interface Tip {
  id: string;
  text: string;
}

/** Each tip's id, and the verbs on offer that make it relevant. */
const BASARI_CUES = [
  ["alone", ["money", "gems"]],
  ["majorities", ["money", "gems"]],
  ["offer", ["offer"]],
  ["accept", ["accept"]],
  ["draw", ["draw"]],
  ["swap", ["swap"]],
  ["guess", ["guess"]],
] as const;

/** Returns the tips for a player who is offered these verbs, the most useful first. */
export async function tipsFor(table: TableInfo, verbs: readonly string[]): Promise<Tip[]> {
  if (table.family === "basari") {
    return BASARI_CUES.filter(([, cues]) => cues.some((verb) => verbs.includes(verb))).map(
      ([id]) => ({ id: `basari-${id}`, text: t(id) }),
    );
  }
  if (table.family !== "towers") return [];
  const { tips } = await fetchRulebook(rulesAt(table));
  return tips.filter(({ verb }) => verbs.includes(verb));
}
