import type { ComponentChildren } from "preact";

/**
 * The pictures of the rules, keyed by "ROLE-KIND-NAME".
 * Each is drawn from the settings of its part.
 */
export type Figures = Record<string, (settings: Record<string, unknown>) => ComponentChildren>;
