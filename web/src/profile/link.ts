// The token of the player's private link, which opens their profile on the server.

import { signal } from "@preact/signals";
import { load, save } from "../shared/storage";

const FORMAT = 1;
const TOKEN = /^[\w-]{32,64}$/;

export interface Link {
  token: string;
  /** What it was asked to become, until the server has answered. */
  next?: string;
  /** The name that this browser and the server last agreed on. */
  name?: string;
  /** The time of the last variant that the server is known to have. */
  keptUntil?: number;
  /** The tokens that this browser had before, and goes back to. */
  earlier: string[];
}

function isToken(value: unknown): value is string {
  return typeof value === "string" && TOKEN.test(value);
}

export function readLink(): Link | null {
  const { token, next, name, keptUntil, earlier } = (load("profile") ?? {}) as Partial<Link>;
  if (!isToken(token)) return null;
  return {
    token,
    next: isToken(next) ? next : undefined,
    name,
    keptUntil,
    earlier: Array.isArray(earlier) ? earlier.filter(isToken) : [],
  };
}

const token = signal(readLink()?.token ?? null);

/** A component or an effect that calls this follows its changes. */
export function profileToken(): string | null {
  return token.value;
}

export function writeLink(link: Link | null): void {
  save("profile", { format: FORMAT, ...link });
  rereadLink();
}

/** Another tab may have changed it. */
export function rereadLink(): void {
  token.value = readLink()?.token ?? null;
}

/** 192 random bits. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}
