import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed } from "@preact/signals";
import type { Language } from "../protocol";
import { setting } from "./storage";

const FILES = import.meta.glob<string>("../../../src/chiche/locales/*/language.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The settings in a language's `language.ftl`. */
interface LanguageInfo {
  name: string;
  locale: string;
  elidesBefore: RegExp;
  elided: (word: string) => string;
}

function readLanguageFile(code: string, source: string): LanguageInfo {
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

/** The available languages, by the name of their folder in `locales/`. */
export const LANGUAGES: ReadonlyMap<Language, LanguageInfo> = new Map(
  Object.entries(FILES).map(([path, source]) => {
    const code = path.split("/").at(-2)!;
    return [code, readLanguageFile(code, source)];
  }),
);

/** Returns the first available language among tags such as "fr-CA", or else English. */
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

/** Picks the translation for the current language, or the English one if it is missing. */
export function inLanguage(translations: { en: string }): string {
  return (translations as Record<string, string>)[language.value] ?? translations.en;
}
