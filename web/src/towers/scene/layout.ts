const APART = 185;

/** Where `count` towers stand: a shallow arc, or two staggered rows when one would be too long. */
export function spreadTowers(count: number, isNarrow: boolean): [number, number][] {
  const isStaggered = count > (isNarrow ? 2 : 3);
  return Array.from({ length: count }, (_, index) => {
    const fromMiddle = index - (count - 1) / 2;
    if (!isStaggered) return [APART * fromMiddle, 20 - 20 * fromMiddle ** 2];
    return [(isNarrow ? 0.5 : 0.68) * APART * fromMiddle, (index % 2 ? 0.48 : -0.48) * APART];
  });
}
