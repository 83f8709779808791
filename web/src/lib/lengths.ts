import { computed } from "@preact/signals";
import t from "texts:lengths";
import type { TableInfo } from "../protocol";
import { language } from "./language";
import { setting } from "./storage";

/** The units that a player can choose. */
export const UNITS = ["cm", "mm", "in"] as const;
export type Unit = (typeof UNITS)[number];

const MILLIMETRES = { m: 1000, cm: 10, mm: 1, ft: 304.8, in: 25.4 };
type TypedUnit = keyof typeof MILLIMETRES;

const SPELLINGS: Record<TypedUnit, RegExp> = {
  m: /^(m|met(re|er)s?)$/,
  cm: /^(cms?|centimet(re|er)s?)$/,
  mm: /^(mms?|millimet(re|er)s?)$/,
  ft: /^('|ft|foot|feet|pi|pieds?)$/,
  in: /^("|''|ins?|inch(es)?|po|pouces?)$/,
};
const SMALLER: Record<TypedUnit, TypedUnit[]> = {
  m: ["cm", "mm"],
  cm: ["mm"],
  mm: [],
  ft: ["in"],
  in: [],
};
/** Matches an amount and an optional unit. The amount is like "4 7/8", "1 250" or "12,5". */
const TERM =
  /((?:\d+[ -])?\d+\/\d+|\d{1,2} \d{3}(?!\d)|\d+(?:[.,]\d*)?|[.,]\d+) ?([a-z]+|''|['"])? ?/gy;

const storedUnit = setting("unit", "cm");

/** The unit that this device uses at tables with real wood. */
export const chosenUnit = computed(() => UNITS.find((unit) => unit === storedUnit.value) ?? "cm");

export function chooseUnit(unit: Unit): void {
  storedUnit.value = unit;
}

export function hasRealWood(table: TableInfo | null): boolean {
  return table?.referee === "wood" || table?.referee === "reported";
}

export function unitAt(table: TableInfo | null): Unit {
  return hasRealWood(table) ? chosenUnit.value : "mm";
}

/** Formats a length: "125 mm", "4 15/16 in", or "12.5 cm", which is "12,5 cm" in French. */
export function lengthText(millimetres: number, unit: Unit = "mm"): string {
  const amount = Math.round(millimetres) / MILLIMETRES[unit];
  const written =
    unit === "in"
      ? inSixteenths(amount)
      : amount.toLocaleString(language.value, { useGrouping: false });
  return `${written}\u00a0${t(`unit-${unit}`)}`;
}

/**
 * Formats inches to the nearest sixteenth. That is coarser than the millimetres that are stored, so
 * a typed fraction is shown back unchanged.
 */
function inSixteenths(inches: number): string {
  const sixteenths = Math.round(16 * inches);
  const whole = Math.floor(sixteenths / 16);
  let [top, bottom] = [sixteenths % 16, 16];
  if (!top) return String(whole);
  while (top % 2 === 0) [top, bottom] = [top / 2, bottom / 2];
  return `${whole ? `${whole}\u00a0` : ""}${top}/${bottom}`;
}

/** Parses "12,5", "12cm5", "1 250 mm" or `1' 2 1/2"` into whole millimetres, or returns null. */
export function readHeight(text: string, usual: TypedUnit): number | null {
  const tidy = normalise(text);
  const terms = [...tidy.matchAll(TERM)];
  if (!tidy || terms.map(([term]) => term).join("") !== tidy) return null;
  let total = 0;
  let before: TypedUnit | undefined;
  for (const [index, [, amount = "", spelling]] of terms.entries()) {
    if (!spelling && index < terms.length - 1) return null;
    if (!spelling && (before === "m" || before === "cm")) {
      // The unit stands in place of the decimal point: "1m05" is 1.05 m.
      total += Number(`0.${amount}`) * MILLIMETRES[before];
      break;
    }
    const unit = spelling ? parseUnit(spelling) : before ? "in" : usual;
    if (!unit || (before && !SMALLER[before].includes(unit))) return null;
    total += amountOf(amount, unit) * MILLIMETRES[unit];
    before = unit;
  }
  // Floating point leaves 1.15 cm a little under 11.5 mm.
  return Number.isFinite(total) ? Math.round(total + 1e-6) : null;
}

/** Returns the heights between `low` and `high` that `text` could mean in any unit. */
export function likelyReadings(text: string, [low = 0, high = 0]: number[]): [number, Unit][] {
  const readings = new Map<number, Unit>();
  for (const unit of ["mm", "cm", "m", "in"] as const) {
    const height = readHeight(text, unit) ?? 0;
    if (low <= height && height <= high) readings.set(height, unit === "m" ? "cm" : unit);
  }
  return [...readings];
}

/** Normalises typed text. Phones insert curly quotes, and offer "½" as one character. */
function normalise(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replace(/[‘’′]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s*[/⁄]\s*/g, "/")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/([a-z])\.$/, "$1");
}

function parseUnit(spelling: string): TypedUnit | undefined {
  return (Object.keys(SPELLINGS) as TypedUnit[]).find((unit) => SPELLINGS[unit].test(spelling));
}

function amountOf(amount: string, unit: TypedUnit): number {
  const [, whole = 0, top, bottom] = /^(?:(\d+)[ -])?(\d+)\/(\d+)$/.exec(amount) ?? [];
  if (top) return Number(whole) + Number(top) / Number(bottom);
  // Nobody measures a tower to a thousandth of a millimetre, so this is a thousands mark.
  const isGrouped = unit === "mm" && /^[1-9]\d?[.,]\d{3}$/.test(amount);
  return Number(amount.replace(/[.,]/, isGrouped ? "" : ".").replace(" ", ""));
}
