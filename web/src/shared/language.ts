import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed } from "@preact/signals";
import type { Language } from "../protocol";
import { setting } from "./storage";

const FILES = import.meta.glob<string>("../../../src/chiche/locales/*/language.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** What a language's `language.ftl` says of it. */
interface LanguageInfo {
  name: string;
  locale: string;
  elidesBefore: RegExp;
  elided: (word: string) => string;
}

function read(code: string, source: string): LanguageInfo {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const text = (id: string, word = "") =>
    bundle.formatPattern(bundle.getMessage(id)?.value ?? id, { word });
  return {
    name: text("language-name"),
    locale: text("language-locale"),
    elidesBefore: new RegExp(`^(?:${text("elides-before")})`),
    elided: (word) => text("elided", word),
  };
}

/** Every folder of `locales/`, by its name. */
export const LANGUAGES: ReadonlyMap<Language, LanguageInfo> = new Map(
  Object.entries(FILES).map(([path, source]) => {
    const code = path.split("/").at(-2)!;
    return [code, read(code, source)];
  }),
);

/** The first of the tags, such as "fr-CA", that Chiche speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0]!);
  return codes.find((code) => LANGUAGES.has(code)) ?? "en";
}

const chosen = setting("language", "");
const browserTags = typeof navigator === "undefined" ? [] : navigator.languages;

export const language = computed(() => preferredLanguage([chosen.value, ...browserTags]));
export const languageInfo = computed(() => LANGUAGES.get(language.value)!);

export function chooseLanguage(code: Language): void {
  chosen.value = code;
}

/** One of a text's translations, such as a piece's name. English stands in for a missing one. */
export function inLanguage(translations: { en: string }): string {
  return (translations as Record<string, string>)[language.value] ?? translations.en;
}
