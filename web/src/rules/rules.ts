import type { ComponentChildren } from "preact";
import type { RuleTopic } from "../protocol";

export interface Step {
  figure: ComponentChildren;
  title: string;
  text: string;
}

/**
 * A rules page. The goal and the steps are enough to start playing; the topics give the details.
 */
export interface Rules {
  goal: string;
  steps: Step[];
  topics: RuleTopic[];
  notation?: RuleTopic;
}
