import { describe, expect, it } from "vitest";
import { RULES } from "./games";
import { inLanguage } from "./rules";
import { tipsFor } from "./tips";

const found = (text: string, pattern: RegExp) => (text.match(pattern) ?? []).toSorted();

describe.each([...RULES])("the rules of %s", (_, { goal, steps, topics }) => {
  const wordings = [
    goal,
    ...steps.map(({ text }) => text),
    ...topics.flatMap(({ points }) => points),
  ];

  it("give the same numbers, gems and rulings in both languages", () => {
    const facts = /\d+|\{[RYGB]+\}|[[\]]/g;
    for (const { en, fr } of wordings) expect(found(fr, facts), en).toEqual(found(en, facts));
  });

  it("can be started on after a minute's reading", () => {
    const words = [goal, ...steps.map(({ text }) => text)].flatMap(({ en }) => en.split(" "));
    expect(words.length).toBeLessThan(170);
  });
});

it("keeps French punctuation on its line", () => {
  expect(inLanguage({ en: "", fr: "Chiche ! Voici : un" }, "fr")).toBe(
    "Chiche\u00a0! Voici\u00a0: un",
  );
});

it("gives a tip only in its game, and at its moment", () => {
  const ids = (game: string, ...verbs: string[]) => tipsFor(game, verbs).map(({ id }) => id);
  expect(ids("basari", "accept", "offer")).toEqual(["basari-offer", "basari-accept"]);
  expect(ids("knock-out", "refuse", "accept")).toEqual(["knock-out-refuse"]);
  expect(ids("dare", "take")).toEqual(["dare-take"]);
  expect(ids("basari", "take", "pass")).toEqual([]);
  expect(ids("babel", "place")).toContain("place");
});
