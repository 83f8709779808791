import type { ComponentChildren } from "preact";

/** The picture of a game. */
export interface Scene {
  wall: string;
  /** The patch of light behind the subject: a disc, unless this is another outline. */
  light?: string;
  draw: () => ComponentChildren;
}
