import { expect, test } from "vitest";
import { describeGems } from "./Gem";
import { chooseLanguage, counted, preferredLanguage } from "./texts";

test.each([
  [["fr-CA", "en"], "fr"],
  [["de", "FR"], "fr"],
  [["en-US", "fr"], "en"],
  [["fry", "de"], "en"],
  [[], "en"],
])("%j gives %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test("texts and plurals follow the language", () => {
  const said = () =>
    `${describeGems("RRB")}, ${counted(0, "one", "many")}`.replaceAll("\u00a0", " ");
  chooseLanguage("fr");
  expect(said()).toBe("2 rouges et 1 bleue, 0 one");
  chooseLanguage("en");
  expect(said()).toBe("2 reds and 1 blue, 0 many");
});
