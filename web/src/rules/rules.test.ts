import { expect, it } from "vitest";
import type { TableInfo } from "../protocol";
import { chooseLanguage } from "../shared/language";
import { basari } from "./basari";
import { tipsFor } from "./tips";

function textsIn(language: string, withTopics: boolean) {
  chooseLanguage(language);
  const { goal, steps, topics } = basari();
  const points = withTopics ? topics.flatMap(({ points }) => points) : [];
  return [goal, ...steps.map(({ text }) => text), ...points];
}

it("gives Basari the same numbers, gems and rulings in both languages", () => {
  const factsIn = (language: string) =>
    textsIn(language, true).map((text) => (text.match(/\d+|<[RYGB]+>|[[\]]/g) ?? []).toSorted());
  expect(factsIn("fr")).toEqual(factsIn("en"));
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
