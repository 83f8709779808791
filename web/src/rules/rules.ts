import type { ComponentChildren } from "preact";
import type { RuleTopic } from "../protocol";

export interface Step {
  figure: ComponentChildren;
  title: string;
  text: string;
}

/** The goal and the steps are enough to start playing. The topics settle arguments. */
export interface Rules {
  goal: string;
  steps: Step[];
  topics: RuleTopic[];
  notation?: RuleTopic;
}

/** By "ROLE-KIND-NAME". Each is drawn from the settings of its part. */
export type Figures = Record<string, (settings: Record<string, unknown>) => ComponentChildren>;
