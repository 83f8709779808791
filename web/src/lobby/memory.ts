// The tables at which this browser has a seat. There are no accounts, so nothing else knows them.

import type { TableInfo } from "../protocol";
import { load, save, setting } from "../shared/storage";

const FORMAT = 1;
const MOST_TABLES = 200;

export const playerName = setting("name", "");

export interface Summary {
  game: string;
  /** The name of the variant that is played. */
  variant?: string | null;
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
  store([
    { ...known, id, tokens: all, at: Date.now() },
    ...tables.filter((table) => table !== known),
  ]);
}

export function forget(id: string): void {
  store(myTables().filter((table) => table.id !== id));
}

/** A table with no summary is left off the home page, but its seats are kept. */
export function setSummary(id: string, summary: Summary | undefined): void {
  store(myTables().map((table) => (table.id === id ? { ...table, summary } : table)));
}

export function summarise(table: TableInfo, seats: number[]): Summary {
  return {
    game: table.game,
    variant: table.variant?.name,
    status: table.status,
    names: table.seats.flatMap((seat) => seat.name ?? []),
    yours: seats.flatMap((seat) => table.seats[seat]?.name ?? []),
    won: seats.some((seat) => table.winners.includes(seat)),
  };
}
