const APART = 215;

/** Where `count` towers stand: a shallow arc, or two staggered rows when one would be too long. */
export function spreadTowers(count: number, isNarrow: boolean): [number, number][] {
  const isStaggered = count > (isNarrow ? 2 : 4);
  return Array.from({ length: count }, (_, index) => {
    const fromMiddle = index - (count - 1) / 2;
    if (!isStaggered) return [APART * fromMiddle, 20 - 20 * fromMiddle ** 2];
    return [(isNarrow ? 0.47 : 0.58) * APART * fromMiddle, (index % 2 ? 0.55 : -0.55) * APART];
  });
}
