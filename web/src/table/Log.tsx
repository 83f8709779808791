import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import t from "texts:session";
import type { ChatLine, EventInfo } from "../protocol";
import { PhraseText } from "../ui/PhraseText";
import { SeatName, TableContext } from "../ui/seats";
import "./log.css";

const SPOKEN_LINES = 30;

/** Keeps a list scrolled to its end as it grows, unless its reader has gone back. */
export function useFollowing(length: number) {
  const ref = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const follow = () => {
    if (ref.current && isFollowing.current) ref.current.scrollTop = ref.current.scrollHeight;
  };
  useLayoutEffect(follow, [length]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  const onScroll = () => {
    // The browser can report a last scroll event after the list has been removed.
    if (!ref.current) return;
    const { scrollHeight, scrollTop, clientHeight } = ref.current;
    isFollowing.current = scrollHeight - scrollTop - clientHeight < 60;
  };
  return { ref, onScroll };
}

/** Draws one line of the log. It is memoized, because a long game has a thousand lines. */
function Line({ event }: { event: EventInfo }) {
  return useMemo(
    () => (
      <p data-kind={event.kind}>
        <PhraseText phrase={event.phrase} />
      </p>
    ),
    [event],
  );
}

/** Shows a chat line with its author's name. */
export function Said({ line }: { line: ChatLine }) {
  const seat =
    useContext(TableContext).table?.seats.findIndex(({ name }) => name === line.name) ?? -1;
  return (
    <>
      {seat < 0 ? <bdi class="seat-name">{line.name}</bdi> : <SeatName seat={seat} />}{" "}
      <bdi>{line.text}</bdi>
    </>
  );
}

/** Shows the game's events. With `isSpokenOnly`, the latest are given to screen readers alone. */
export function Log({ events, isSpokenOnly }: { events: EventInfo[]; isSpokenOnly?: boolean }) {
  const following = useFollowing(events.length);
  const first = isSpokenOnly ? Math.max(0, events.length - SPOKEN_LINES) : 0;
  return (
    <div
      class={isSpokenOnly ? "visually-hidden" : "log"}
      role="log"
      aria-live="polite"
      aria-label={t("log")}
      tabIndex={isSpokenOnly ? undefined : 0}
      {...following}
    >
      {events
        .slice(first)
        .map(
          (event, index) => event.phrase.length > 0 && <Line key={first + index} event={event} />,
        )}
    </div>
  );
}
