import { FluentBundle, FluentResource } from "@fluent/bundle";
import { language, languageInfo, LANGUAGES } from "./language";

type Values<Name extends string> = [Name] extends [never]
  ? []
  : [values: Record<Name, string | number>];

/** Formats a message. `Variables` holds the names of the variables of each id. */
export type Catalog<Variables extends Record<string, string>> = <Id extends keyof Variables>(
  id: Id,
  ...values: Values<Variables[Id]>
) => string;

// Unicode's marks for text that has a direction of its own. Fluent puts them around each value.
const ISOLATES = /[\u2068\u2069]/g;
const WORD_BEFORE_VALUE = /(\p{L}+ )(?=\u2068+([^\u2069]*))/gu;
// The blocks that Unicode keeps for right-to-left scripts.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Builds the `t` of `import t from "texts:NAME"` from that file's source in each language. A
 * component that calls `t` renders again when the language changes.
 */
export function catalog(sources: Record<string, string>): Catalog<Record<string, string>> {
  const bundles = new Map<string, FluentBundle>();
  const bundleFor = (code: string) => {
    if (!bundles.has(code)) {
      const bundle = new FluentBundle(LANGUAGES.get(code)!.locale);
      // English is the fallback for messages that are not translated.
      for (const source of [sources.en, sources[code]]) {
        bundle.addResource(new FluentResource(source ?? ""), { allowOverrides: true });
      }
      bundles.set(code, bundle);
    }
    return bundles.get(code)!;
  };
  return (id, values) => {
    const bundle = bundleFor(language.value);
    // With a list for its errors, Fluent shows a faulty text as best it can instead of throwing.
    const text = bundle
      .formatPattern(bundle.getMessage(id)?.value ?? id, values, [])
      .replace(WORD_BEFORE_VALUE, (_, word: string, value: string) => elided(word, value));
    return unbroken(RIGHT_TO_LEFT.test(text) ? text : text.replace(ISOLATES, ""));
  };
}

/** Elides the last word of `text` if `name` calls for it: "que " and "Ada" give "qu’". */
export function elided(text: string, name: string): string {
  const { elidesBefore, elided } = languageInfo.value;
  const letters = name.normalize("NFD").replace(/[\p{M}\p{Cf}]/gu, "");
  if (!elidesBefore.test(letters.toLowerCase())) return text;
  return text.replace(/(\p{L}+) $/u, (_, word: string) => elided(word));
}

/**
 * Wraps a user's right-to-left text in isolation marks, so it does not reorder the words around it.
 */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Puts no-break spaces before "mm", and where French has a space beside punctuation. */
export function unbroken(text: string): string {
  return text.replace(/ ([:;?!»%]|mm\b)/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

/** Joins items in the current language: "Ada, Bo and Cy". */
export function listed(items: string[]): string {
  return new Intl.ListFormat(languageInfo.value.locale).format(items.map(isolated));
}
