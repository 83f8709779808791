import { useContext, useMemo } from "preact/hooks";
import t from "texts:review";
import { listed } from "../../lib/texts";
import type { Story } from "../../protocol";
import { Avatar, seatColour, seatName, TableContext } from "../../ui/seats";
import { valuesAt, valueText } from "./figures";
import { MomentMark } from "./MomentNote";
import { keyOf, type Moment } from "./moments";
import type { Playback } from "./playback";

/** A tap within this many pixels of a mark goes to that mark's moment. */
const SNAP_PIXELS = 12;

interface TimelineProps {
  playback: Playback;
  story: Story | undefined;
  moments: Moment[];
  current: Moment | undefined;
  /** The seat whose line stands out. */
  seat: number;
  onMoment: (moment: Moment) => void;
}

/**
 * Draws everyone's chances through the game, as the replay's scrubber. Keyboards and screen readers
 * use a hidden slider. Pointers do not, because iOS moves a slider only by its thumb.
 */
export function Timeline({ playback, story, moments, current, seat, onMoment }: TimelineProps) {
  const { table } = useContext(TableContext);
  const stops = playback.stops.value;
  const numbers = useMemo(() => stops.map((index) => playback.frames[index]!.number), [stops]);
  const lastStop = stops.length - 1;
  const stopAt = (position: number) => numbers.findLastIndex((number) => number <= position);
  const shareAt = (position: number) => stopAt(position) / (lastStop || 1);
  const number = playback.frames[playback.index]!.number;
  const graph = story?.measure === "none" ? undefined : story;
  const values = graph ? valuesAt(graph, number) : [];

  const scrub = (event: PointerEvent) => {
    const plot = event.currentTarget as HTMLElement;
    const isPress = event.type === "pointerdown";
    if (isPress ? event.button : !plot.hasPointerCapture(event.pointerId)) return;
    plot.setPointerCapture(event.pointerId);
    const { left, width } = plot.getBoundingClientRect();
    const gap = ({ position }: Moment) =>
      Math.abs(left + width * shareAt(position) - event.clientX);
    const [nearest] = moments.toSorted((one, other) => gap(one) - gap(other));
    // A finger that taps also moves a little, so it holds the mark until it has left it.
    const mayHold = isPress || nearest === current;
    if (nearest && mayHold && gap(nearest) <= SNAP_PIXELS) return onMoment(nearest);
    const share = Math.max(0, Math.min(1, (event.clientX - left) / width));
    const index = stops[Math.round(share * lastStop)]!;
    if (isPress || index !== playback.index) playback.jump(index);
  };

  const measure = t(graph?.measure === "score" ? "measure-score" : "measure-win");
  const moveText = t("move-of", { number, last: numbers.at(-1)! });
  const spoken = values.map(
    (value, each) => `${seatName(table, each)} ${valueText(graph!, value)}`,
  );
  return (
    <div class={graph ? "timeline" : "timeline is-flat"}>
      <p class="timeline-legend" aria-hidden="true">
        {graph && values.length <= 4 && <span class="soft">{measure}</span>}
        {values.map((value, each) => (
          <b key={each}>
            <Avatar seat={each} size={values.length > 6 ? 12 : 17} />
            {valueText(graph!, value)}
          </b>
        ))}
        <span class="replay-count">
          {number} / {numbers.at(-1)}
        </span>
      </p>
      <div class="timeline-plot" onPointerDown={scrub} onPointerMove={scrub}>
        {graph && <Lines story={graph} numbers={numbers} seat={seat} />}
        <span class="timeline-cursor" style={{ left: `${100 * shareAt(number)}%` }} />
        {moments.toReversed().map((moment) => (
          <span
            key={keyOf(moment)}
            class={moment === current ? "timeline-mark is-current" : "timeline-mark"}
            style={{
              left: `${100 * shareAt(moment.position)}%`,
              bottom: `${100 * (graph ? valuesAt(graph, moment.position)[moment.seat]! : 0.5)}%`,
            }}
          >
            <MomentMark moment={moment} />
          </span>
        ))}
        <input
          type="range"
          class="visually-hidden"
          aria-label={graph ? measure : t("move")}
          aria-valuetext={graph ? `${moveText}. ${listed(spoken)}` : moveText}
          max={lastStop}
          value={stopAt(number)}
          onInput={(event) => playback.jump(stops[event.currentTarget.valueAsNumber]!)}
        />
      </div>
    </div>
  );
}

/** Draws a line for each seat. It is memoized, because the cursor moves much more often. */
function Lines({ story, numbers, seat }: { story: Story; numbers: number[]; seat: number }) {
  return useMemo(() => {
    const width = numbers.length - 1;
    const pointsOf = (each: number) =>
      numbers.map((number, x) => [x, (1 - valuesAt(story, number)[each]!).toFixed(3)]).join(" ");
    const others = [...story.start.keys()].filter((each) => each !== seat);
    return (
      <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
        <line x2={width} y1={0.5} y2={0.5} />
        <polygon
          style={{ "--seat": seatColour(seat) }}
          points={`0,1 ${pointsOf(seat)} ${width},1`}
        />
        {[...others, seat].map((each) => (
          <polyline key={each} style={{ "--seat": seatColour(each) }} points={pointsOf(each)} />
        ))}
      </svg>
    );
  }, [story, numbers, seat]);
}
