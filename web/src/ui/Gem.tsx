import t from "texts:mentions";
import { listed } from "../lib/texts";

export const GEM_COLOURS = ["R", "Y", "G", "B"] as const;
export type GemColour = (typeof GEM_COLOURS)[number];

// Each colour has its own shape, for players who cannot tell red from green.
const CUTS: Record<GemColour, { outline: string; light: string; shade: string; face: string }> = {
  R: {
    outline: "M9 5h14l7 8-14 16L2 13z",
    light: "M9 5h14l7 8H2z",
    shade: "M21 13h9L16 29z",
    face: "M16 5l5 8-5 16-5-16z",
  },
  Y: {
    outline: "M14 4h4l12 21-2 3H4l-2-3z",
    light: "M14 4h2v8L9 24l-5 4-2-3z",
    shade: "M9 24h14l7 1-2 3H4z",
    face: "M16 12l7 12H9z",
  },
  G: {
    outline: "M10 3h12l4 4v18l-4 4H10l-4-4V7z",
    light: "M10 3h12l-1 5H11v16l-5 1V7z",
    shade: "M21 8l5-1v18l-4 4H10l1-5h10z",
    face: "M11 8h10v16H11z",
  },
  B: {
    outline: "M16 3a13 13 0 1 0 0 26 13 13 0 0 0 0-26z",
    light: "M22.5 4.7A13 13 0 0 0 3 16h6l3.5-6h7z",
    shade: "M9.5 27.3A13 13 0 0 0 29 16h-6l-3.5 6h-7z",
    face: "M12.5 10h7l3.5 6-3.5 6h-7L9 16z",
  },
};

export function countOf(gems: string, colour: string): number {
  return gems.split(colour).length - 1;
}

/** Describes a set of gems in words: "RRB" is "2 reds and 1 blue". */
export function describeGems(gems: string): string {
  return listed(
    GEM_COLOURS.filter((colour) => gems.includes(colour)).map((colour) =>
      t(`gems-${colour}`, { count: countOf(gems, colour) }),
    ),
  );
}

/** Draws a gem, which screen readers skip. Its size is `size` pixels, or CSS `--size`. */
export function Gem({ colour, size }: { colour: string; size?: number }) {
  const cut = CUTS[colour as GemColour];
  return (
    <svg class="gem" viewBox="0 0 32 32" aria-hidden="true" style={{ width: size, height: size }}>
      <GemShape colour={colour} />
      <path d={cut.outline} fill="none" stroke="#0007" stroke-linejoin="round" />
    </svg>
  );
}

/** Draws a gem in a 32 by 32 area, for use inside a larger SVG. */
export function GemShape({ colour }: { colour: string }) {
  const cut = CUTS[colour as GemColour];
  return (
    <>
      <path d={cut.outline} fill={`var(--gem-${colour})`} />
      <path d={cut.light} fill="#fff6" />
      <path d={cut.shade} fill="#0003" />
      <path d={cut.face} fill="#fff3" />
    </>
  );
}

/** More gems than this are too many to count at a glance. */
const MOST_IN_A_ROW = 5;

/** Draws a set such as "RRB" in a line of text. A large set is shown as a count for each colour. */
export function Gems({ gems }: { gems: string }) {
  const colours = [...gems].filter((colour) => colour in CUTS);
  if (!colours.length) return null;
  const isCounted = colours.length > MOST_IN_A_ROW;
  return (
    <span class={isCounted ? "gems counted" : "gems"} role="img" aria-label={describeGems(gems)}>
      {isCounted
        ? GEM_COLOURS.filter((colour) => gems.includes(colour)).map((colour) => (
            <span key={colour}>
              {countOf(gems, colour)}
              <Gem colour={colour} />
            </span>
          ))
        : colours.map((colour, index) => <Gem key={index} colour={colour} />)}
    </span>
  );
}
