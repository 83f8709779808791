import { signal } from "@preact/signals";

/**
 * The tokens of the seats taken in this page, newest first. The server gives tokens only to a
 * browser that refuses cookies, and they last until the page is closed.
 */
export const seatTokens: string[] = [];

/** The token of the player that such a browser became when it joined a party. */
export const playerToken = signal<string | null>(null);
