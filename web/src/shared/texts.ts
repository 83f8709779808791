import { computed } from "@preact/signals";
import type { Language } from "../protocol";
import { setting } from "./storage";

/** The first of the tags, such as "fr-CA", that Chiche speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code) => code === "en" || code === "fr") ?? "en";
}

const chosen = setting("language", "");
const browserTags = typeof navigator === "undefined" ? [] : navigator.languages;

export const language = computed(() => preferredLanguage([chosen.value, ...browserTags]));

export function chooseLanguage(choice: Language): void {
  chosen.value = choice;
}

/** A line must not break before a unit, nor at the spaces that French puts by some marks. */
export function unbroken(text: string): string {
  return text.replace(/ ([:;?!»]|mm\b)/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

/**
 * Texts in both languages, read as `t.title` or `t.beans(3)`.
 * A component that reads one is drawn again when the language changes.
 */
export function defineTexts<Texts extends object>(texts: {
  en: Texts;
  fr: NoInfer<Texts>;
}): Readonly<Texts> {
  const current = {} as Texts;
  for (const key of Object.keys(texts.en) as (keyof Texts)[]) {
    const get = () => {
      const text = texts[language.value][key];
      return typeof text === "string" ? unbroken(text) : text;
    };
    Object.defineProperty(current, key, { enumerable: true, get });
  }
  return current;
}

/** "1 bean" or "3 beans". French uses the singular for zero too. */
export function counted(count: number, one: string, other: string): string {
  const isSingular = new Intl.PluralRules(language.value).select(count) === "one";
  return `${count}\u00a0${isSingular ? one : other}`;
}

/** "Ada, Bo and Cy". */
export function listed(items: string[]): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : "fr").format(items);
}
