const APART = 185;

export interface Spread {
  /** Each tower's position to the right and ahead, in millimetres. */
  spots: [number, number][];
  /** The extra pitch in radians that lets the camera see over the front row. */
  lift: number;
  /** Whether a view of all the towers makes each too small to follow a build on it. */
  isCrowded: boolean;
}

/** Places `count` towers in a shallow arc, or in two staggered rows if one would be too long. */
export function spreadTowers(count: number, isNarrow: boolean): Spread {
  const places = Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
  if (count <= (isNarrow ? 2 : 3)) {
    const spots = places.map((place): [number, number] => [APART * place, 20 - 20 * place ** 2]);
    return { spots, lift: 0, isCrowded: false };
  }
  const isCrowded = count > (isNarrow ? 3 : 4);
  const [across, deep, lift] = isNarrow
    ? [0.49, 1, 0.2]
    : isCrowded
      ? [0.58, 0.8, 0.1]
      : [0.7, 0.5, 0];
  const spots = places.map((place, index): [number, number] => [
    APART * across * place,
    APART * (index % 2 ? deep : -deep),
  ]);
  return { spots, lift, isCrowded };
}
