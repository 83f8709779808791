import { describe, expect, it } from "vitest";
import { chooseLanguage } from "../shared/language";
import { RULES } from "./games";
import { textOf } from "./rules";
import { tipsFor } from "./tips";

const found = (text: string, pattern: RegExp) => (text.match(pattern) ?? []).toSorted();

describe.each([...RULES])("the rules of %s", (_, rules) => {
  const textsIn = (language: string, withTopics: boolean) => {
    chooseLanguage(language);
    const { goal, steps, topics } = rules();
    const points = withTopics ? topics.flatMap(({ points }) => points) : [];
    return [goal, ...steps.map(({ text }) => text), ...points].map(textOf);
  };

  it("give the same numbers, gems and rulings in both languages", () => {
    const factsIn = (language: string) =>
      textsIn(language, true).map((text) => found(text, /\d+|<[RYGB]+>|[[\]]/g));
    expect(factsIn("fr")).toEqual(factsIn("en"));
  });

  it("can be started on after a minute's reading", () => {
    const words = textsIn("en", false).flatMap((text) => text.split(" "));
    expect(words.length).toBeLessThan(170);
  });
});

it("keeps French punctuation on its line", () => {
  chooseLanguage("fr");
  expect(textOf({ en: "", fr: "Chiche ! Voici : un" })).toBe("Chiche\u00a0! Voici\u00a0: un");
});

it("gives a tip only in its game, and at its moment", () => {
  const ids = (game: string, ...verbs: string[]) => tipsFor(game, verbs).map(({ id }) => id);
  expect(ids("basari", "accept", "offer")).toEqual(["basari-offer", "basari-accept"]);
  expect(ids("knock-out", "refuse", "accept")).toEqual(["knock-out-refuse"]);
  expect(ids("dare", "take")).toEqual(["dare-take"]);
  expect(ids("basari", "take", "pass")).toEqual([]);
  expect(ids("babel", "place")).toContain("place");
});
