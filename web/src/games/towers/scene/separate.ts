import type { Area } from "./camera";

const GAP = 2;

export function overlap(one: Area, other: Area): boolean {
  return (
    one.left < other.left + other.width &&
    other.left < one.left + one.width &&
    one.top < other.top + other.height &&
    other.top < one.top + one.height
  );
}

/**
 * Moves each box as little as possible so that it overlaps no earlier one and stays within `width`.
 * No box is moved below the lowest one, where a panel might cover it.
 */
export function separate(boxes: Area[], width: number): Area[] {
  const floor = Math.max(...boxes.map((box) => box.top + box.height));
  const placed: Area[] = [];
  for (const box of boxes) {
    const lefts = placed.flatMap(({ left, width }) => [left - box.width - GAP, left + width + GAP]);
    const tops = placed.flatMap(({ top, height }) => [top - box.height - GAP, top + height + GAP]);
    const away = ({ left, top }: Area) => Math.hypot(left - box.left, top - box.top);
    const free = [box.left, ...lefts]
      .map((left) => Math.max(0, Math.min(left, width - box.width)))
      .flatMap((left) => [box.top, ...tops].map((top) => ({ ...box, left, top })))
      .filter((spot) => spot.top + spot.height <= floor)
      .filter((spot) => !placed.some((other) => overlap(spot, other)));
    // `free` is never empty, because there is always room above the highest box.
    placed.push(free.reduce((best, spot) => (away(spot) < away(best) ? spot : best)));
  }
  return placed;
}
