import type { ComponentChildren } from "preact";
import { inLanguage } from "../shared/language";
import { unbroken } from "../shared/texts";

/** `**bold**`, `<RRB>` for gems, and `[…]` around a ruling of ours. */
export type Wording = string | { en: string; fr: string };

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

export function textOf(wording: Wording): string {
  return typeof wording === "string" ? wording : unbroken(inLanguage(wording));
}
