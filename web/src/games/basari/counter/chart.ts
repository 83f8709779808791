/** Returns the ticks of an axis: round numbers from 0 to at least `most`, in up to five steps. */
export function scaleUpTo(most: number): number[] {
  const least = Math.max(most, 5) / 5;
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const step = magnitude * ([1, 2, 5].find((size) => size * magnitude >= least) ?? 10);
  return Array.from(
    { length: Math.ceil(Math.max(most, 1) / step) + 1 },
    (_, index) => index * step,
  );
}

/** Moves labels, sorted from the top, just enough to keep them `gap` apart and above `floor`. */
export function spreadOut(heights: number[], gap: number, floor: number): number[] {
  let above = -Infinity;
  return heights.map((height, index) => {
    const lowest = floor - gap * (heights.length - 1 - index);
    return (above = Math.min(Math.max(height, above + gap), lowest));
  });
}
