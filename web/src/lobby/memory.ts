// The tables at which this browser has a seat. The player's profile adopts them.

import type { HeldSeats, TableInfo } from "../protocol";
import { load, save, setting } from "../shared/storage";

const FORMAT = 1;
const MOST_TABLES = 200;
/** As many as the server takes for one table. */
export const MOST_TOKENS = 32;

export const playerName = setting("name", "");

export interface Summary {
  game: string;
  /** The name of the variant that is played. */
  variant?: string | null;
  day?: string | null;
  status: TableInfo["status"];
  names: string[];
  yours: string[];
  won: boolean;
}

export interface MyTable {
  id: string;
  tokens: string[];
  /** When it was last opened, in milliseconds. */
  at: number;
  summary?: Summary;
  /** Whether the profile has been given these tokens. */
  isKept?: boolean;
  /** The last frame that was seen, at a table that is played by the day. */
  seen?: number;
}

function isTexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function isSummary(summary: Partial<Summary> | undefined): boolean {
  return (
    typeof summary?.game === "string" &&
    typeof (summary.variant ?? "") === "string" &&
    ["waiting", "playing", "over"].includes(summary.status ?? "") &&
    isTexts(summary.names) &&
    isTexts(summary.yours)
  );
}

function isTable(table: Partial<MyTable> | null): table is MyTable {
  return typeof table?.id === "string" && isTexts(table.tokens) && typeof table.at === "number";
}

/** Newest first. Damaged entries are skipped, and a damaged summary does not cost the seat. */
export function myTables(): MyTable[] {
  const tables = (load("tables") as { tables?: unknown } | null | undefined)?.tables;
  if (!Array.isArray(tables)) return [];
  return (tables as (Partial<MyTable> | null)[])
    .filter(isTable)
    .map((table) => (isSummary(table.summary) ? table : { ...table, summary: undefined }));
}

function store(tables: MyTable[]): void {
  save("tables", { format: FORMAT, tables: tables.slice(0, MOST_TABLES) });
}

export function tokensAt(id: string): string[] {
  return myTables().find((table) => table.id === id)?.tokens ?? [];
}

/** The players of this browser at a table, when it was last seen. */
export function namesAt(id: string): string[] {
  return myTables().find((table) => table.id === id)?.summary?.yours ?? [];
}

/** The tokens of every table, newest first. */
export function recentTokens(): string[] {
  return [...new Set(myTables().flatMap((table) => table.tokens))];
}

/** Keeps these seats with any others held there, and puts the table first. */
export function remember(id: string, tokens: string[]): void {
  const tables = myTables();
  const known = tables.find((table) => table.id === id);
  const all = [...new Set([...(known?.tokens ?? []), ...tokens])];
  const isKept = all.length === (known?.tokens.length ?? 0) ? (known?.isKept ?? !known) : undefined;
  store([
    { ...known, id, tokens: all, at: Date.now(), isKept },
    ...tables.filter((table) => table !== known),
  ]);
}

export function forget(id: string): void {
  store(myTables().filter((table) => table.id !== id));
}

/** A table with no summary is left off the home page, but its seats are kept. */
export function setSummary(id: string, summary: Summary | undefined): void {
  change(id, { summary });
}

export function lastSeen(id: string): number {
  return myTables().find((table) => table.id === id)?.seen ?? 0;
}

export function noteSeen(id: string, seen: number): void {
  change(id, { seen });
}

function change(id: string, changes: Partial<MyTable>): void {
  store(myTables().map((table) => (table.id === id ? { ...table, ...changes } : table)));
}

function isUnkept({ isKept, tokens }: MyTable): boolean {
  return !isKept && tokens.length > 0;
}

export function unkeptSeats(): HeldSeats[] {
  return myTables()
    .filter(isUnkept)
    .map(({ id, tokens }) => ({ table: id, tokens: tokens.slice(-MOST_TOKENS) }));
}

/** The profile was `sent` these seats, and then `listed` its tables. */
export function markKept(sent: HeldSeats[], listed: Set<string>): void {
  const marked = (table: MyTable): MyTable => {
    const { id, tokens, summary, isKept } = table;
    if (sent.some((each) => each.table === id && each.tokens.at(-1) === tokens.at(-1)))
      return { ...table, isKept: true, summary: listed.has(id) ? summary : undefined };
    // The server may have been restored from an older backup, so these are sent once more.
    if (!isKept || !summary || listed.has(id)) return table;
    return tokens.length ? { ...table, isKept: false } : { ...table, summary: undefined };
  };
  store(myTables().map(marked));
}

/** Revoking the link has ended the tokens that the profile has. It holds their seats instead. */
export function dropTokens(): void {
  store(myTables().map((table) => (table.isKept ? { ...table, tokens: [] } : table)));
}

/** All but the seats that nothing else knows. */
export function forgetTables(): void {
  store(myTables().filter(isUnkept));
}

export function summarise(table: TableInfo, seats: number[]): Summary {
  return {
    game: table.game,
    variant: table.variant?.name,
    day: table.day,
    status: table.status,
    names: table.seats.flatMap((seat) => seat.name ?? []),
    yours: seats.flatMap((seat) => table.seats[seat]?.name ?? []),
    won: seats.some((seat) => table.winners.includes(seat)),
  };
}
