import { describeGems, Gem, GEM_COLOURS, Gems } from "../../shared/Gem";
import { countOf } from "../gems";

const MOST_IN_A_ROW = 5;

/** Gems side by side or, when there are too many to count at a glance, by number. */
export function GemSet({ gems }: { gems: string }) {
  if (gems.length <= MOST_IN_A_ROW) {
    return (
      <span class="bz-set">
        <Gems gems={gems} />
      </span>
    );
  }
  return (
    <span class="bz-set counted" role="img" aria-label={describeGems(gems)}>
      {GEM_COLOURS.filter((colour) => gems.includes(colour)).map((colour) => (
        <span key={colour}>
          {countOf(gems, colour)}
          <Gem colour={colour} />
        </span>
      ))}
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
