import { Gem, Gems } from "../../../ui/Gem";

/** Draws a set of gems on a card or a button. */
export function GemSet({ gems }: { gems: string }) {
  return (
    <span class="bz-set">
      <Gems gems={gems} />
    </span>
  );
}

/** The offset of each gem from the middle of a heap, in gem widths. The first is in front. */
const HEAP = [
  [0, 0.18],
  [-0.4, -0.02],
  [0.4, -0.02],
  [0, -0.28],
  [-0.36, -0.46],
  [0.36, -0.46],
  [0, -0.68],
] as const;

/** Draws a heap of up to seven gems. An empty heap is drawn as one faint gem. */
export function Heap({ colour, count }: { colour: string; count: number }) {
  const places = HEAP.slice(0, Math.max(count, 1)).toReversed();
  return (
    <span class={count ? "bz-heap" : "bz-heap empty"}>
      {places.map(([x, y]) => (
        <span key={`${x} ${y}`} style={{ "--x": x, "--y": y }}>
          <Gem colour={colour} />
        </span>
      ))}
    </span>
  );
}
