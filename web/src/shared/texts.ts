import { FluentBundle, FluentResource } from "@fluent/bundle";
import { language, languageInfo, LANGUAGES } from "./language";

type Values<Name extends string> = [Name] extends [never]
  ? []
  : [values: Record<Name, string | number>];

/** Words a message. `Variables` holds the names of the variables of each id. */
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
 * What `import t from "texts:NAME"` gives, from that file's source in each language.
 * A component that calls it is drawn again when the language changes.
 */
export function catalog(sources: Record<string, string>): Catalog<Record<string, string>> {
  const bundles = new Map<string, FluentBundle>();
  const bundleFor = (code: string) => {
    if (!bundles.has(code)) {
      const bundle = new FluentBundle(LANGUAGES.get(code)!.locale);
      // English stands in for what is not translated yet.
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

/** `text` as it is written just before `name`: "plus que " becomes "plus qu’" before "Ada". */
export function elided(text: string, name: string): string {
  const { elidesBefore, elided } = languageInfo.value;
  const letters = name.normalize("NFD").replace(/[\p{M}\p{Cf}]/gu, "");
  if (!elidesBefore.test(letters.toLowerCase())) return text;
  return text.replace(/(\p{L}+) $/u, (_, word: string) => elided(word));
}

/** A user's text, made safe to put among other words: right-to-left text would reorder them. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A line must not break before a unit, nor at the spaces that French puts by some marks. */
export function unbroken(text: string): string {
  return text.replace(/ ([:;?!»%]|mm\b)/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

/** "Ada, Bo and Cy". */
export function listed(items: string[]): string {
  return new Intl.ListFormat(languageInfo.value.locale).format(items.map(isolated));
}
