import { Gem, Gems } from "../../shared/Gem";

/** A set of gems on a card or a button. */
export function GemSet({ gems }: { gems: string }) {
  return (
    <span class="bz-set">
      <Gems gems={gems} />
    </span>
  );
}

/** Where each gem of a heap lies, in gems from its middle. The first is in front. */
const HEAP = [
  [0, 0.18],
  [-0.4, -0.02],
  [0.4, -0.02],
  [0, -0.28],
  [-0.36, -0.46],
  [0.36, -0.46],
  [0, -0.68],
] as const;

/** A heap that grows with its count, up to a point. An empty one leaves its trace. */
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
