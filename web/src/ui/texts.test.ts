import { expect, test } from "vitest";
import type { OptionInfo, PieceInfo, TableInfo } from "../protocol";
import { describeOption } from "./describeOption";
import { describeGems } from "./Gem";
import { chooseLanguage, preferredLanguage } from "../lib/language";
import { plainText } from "./PhraseText";
import { catalog, listed } from "../lib/texts";

test.each([
  [["fr-CA", "en"], "fr"],
  [["de", "FR"], "fr"],
  [["en-US", "fr"], "en"],
  [["fry", "de"], "en"],
  [[], "en"],
])("%j gives %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test("texts, plurals and lists follow the language", () => {
  chooseLanguage("fr");
  expect(describeGems("RRB")).toBe("2\u00a0rouges et 1\u00a0bleue");
  chooseLanguage("en");
  expect(describeGems("RRYB")).toBe("2\u00a0reds, 1\u00a0yellow and 1\u00a0blue");
});

test("starting gems are described in words", () => {
  chooseLanguage("en");
  const option = { name: "gems", kind: "text" } as OptionInfo;
  expect(describeOption("basari", option, "RR")).toBe("2\u00a0reds");
  expect(describeOption("basari", option, ["B", ""])).toBe("1\u00a0blue / no gems");
});

const t = catalog({ en: "row = Row of { $name }\nnew = New", fr: "row = Rangée de { $name }" });

test("English stands in for a text that is not translated", () => {
  chooseLanguage("fr");
  expect(t("new", {})).toBe("New");
});

test.each([
  ["Ada", "d’"],
  ["Émile", "d’"],
  ["Yves", "d’"],
  ["Hélène", "d’"],
  ["Yann", "de "],
  ["Bo", "de "],
  ["2 amis", "de "],
])("French before %s is %j", (name, word) => {
  chooseLanguage("fr");
  expect(t("row", { name })).toBe(`Rangée ${word}${name}`);
  const context = { table: { seats: [{ name }] } as TableInfo, pieces: new Map() };
  expect(plainText(["Au tour de ", { seat: 0 }], context)).toBe(`Au tour ${word}${name}`);
  expect(plainText(["Il aide ", { seat: 0 }], context)).toBe(`Il aide ${name}`);
});

test("a length is shown in the table's unit, and a text that looks like one is left alone", () => {
  chooseLanguage("en");
  const phrase = ["Peg 20 mm: ", { length: 1250 }];
  const at = (referee: string) =>
    plainText(phrase, { table: { referee } as TableInfo, pieces: new Map() });
  expect(at("physics")).toBe("Peg 20\u00a0mm: 1250\u00a0mm");
  expect(at("wood")).toBe("Peg 20\u00a0mm: 125\u00a0cm");
});

test("a right-to-left name keeps to its place", () => {
  chooseLanguage("en");
  expect(t("row", { name: "שרה" })).toBe("Row of \u2068שרה\u2069");
  expect(listed(["שרה", "علي", "Bo"])).toBe("\u2068שרה\u2069, \u2068علي\u2069 and Bo");
});

test.each([
  ["en", null, "The white piece fell. Set the white piece down."],
  ["fr", null, "La pièce blanche fell. Set la pièce blanche down."],
  ["en", { en: "L shape", fr: "Équerre" }, "The L shape fell. Set the L shape down."],
  ["fr", { en: "L shape", fr: "Équerre" }, "L’équerre fell. Set l’équerre down."],
  ["fr", { en: "Fir tree", fr: "Sapin" }, "Le sapin fell. Set le sapin down."],
  ["en", { en: "Bob", fr: "Bob" }, "The “Bob” piece fell. Set the “Bob” piece down."],
  ["fr", { en: "Ball", fr: "Astre" }, "La pièce « Astre » fell. Set la pièce « Astre » down."],
])("in %s, the piece %j has its article", (code, name, text) => {
  chooseLanguage(code);
  const pieces = new Map(name ? [["w01", { name } as PieceInfo]] : []);
  const phrase = [{ piece: "w01" }, " fell. Set ", { piece: "w01" }, " down."];
  expect(plainText(phrase, { table: null, pieces }).replaceAll("\u00a0", " ")).toBe(text);
});
