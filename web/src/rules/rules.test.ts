import { expect, it } from "vitest";
import type { TableInfo } from "../protocol";
import { chooseLanguage } from "../lib/language";
import { basari, type BasariOptions } from "./basari";
import { tipsFor } from "../lib/tips";

const USUAL: BasariOptions = {
  rounds: 3,
  turns: null,
  gems: "RRRYYYGGGBBB",
  shortage: "partial",
  offer_order: "best-gem",
  payouts: [14, 12, 10, 8],
  certificate_payouts: [10, 4],
  keep_certificates: false,
  event_cards: ["certificate", "certificate", "money:7", "swap"],
};

function textsIn(language: string, withTopics: boolean, options = USUAL) {
  chooseLanguage(language);
  const { goal, steps, topics } = basari(options);
  const points = withTopics ? topics.flatMap(({ points }) => points) : [];
  return [goal, ...steps.map(({ text }) => text), ...points];
}

it("gives Basari the same numbers, gems and rulings in both languages", () => {
  const factsIn = (language: string) =>
    textsIn(language, true).map((text) => (text.match(/\d+|<[RYGB]+>|[[\]]/g) ?? []).toSorted());
  expect(factsIn("fr")).toEqual(factsIn("en"));
});

it("gives Basari the numbers in force", () => {
  const changed = { rounds: 2, turns: 4, gems: ["RB", ""], offer_order: "value" };
  const page = textsIn("en", true, { ...USUAL, ...changed, payouts: [1, 2, 3, 4] }).join(" ");
  for (const words of ["2 rounds", "4 turns", "<RB> and no gem", "1, 2, 3 or 4", "** (2): kept"])
    expect(page.replaceAll("\u00a0", " ")).toContain(words);
  expect(page).toContain("<YYY> beats <RBB>");
});

it("lets Basari be started on after a minute's reading", () => {
  expect(textsIn("en", false).flatMap((text) => text.split(" ")).length).toBeLessThan(170);
});

it("gives a tip only in its game, and at its moment", async () => {
  const ids = async (family: string, ...verbs: string[]) =>
    (await tipsFor({ family } as TableInfo, verbs)).map(({ id }) => id);
  expect(await ids("basari", "accept", "offer")).toEqual(["basari-offer", "basari-accept"]);
  expect(await ids("basari", "take", "pass")).toEqual([]);
  expect(await ids("other", "accept")).toEqual([]);
});
