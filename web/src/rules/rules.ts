import type { ComponentChildren } from "preact";
import type { Language } from "../protocol";

/** Text in both languages. `**bold**`, `{RRB}` for gems, and `[…]` around a ruling of ours. */
export interface Wording {
  en: string;
  fr: string;
}

export interface Step {
  figure: ComponentChildren;
  title: Wording;
  text: Wording;
}

export interface Topic {
  title: Wording;
  points: Wording[];
}

/** The goal and the steps are enough to start playing. The topics settle arguments. */
export interface Rules {
  goal: Wording;
  steps: Step[];
  topics: Topic[];
}

/** French punctuation keeps its space, and its line. */
export function inLanguage(wording: Wording, language: Language): string {
  return wording[language].replace(/ (?=[:;!?])/g, "\u00a0");
}
