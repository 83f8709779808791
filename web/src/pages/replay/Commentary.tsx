import { useContext } from "preact/hooks";
import t from "texts:review";
import type { Frame } from "../../protocol";
import { outcome } from "../../table/Result";
import { Icon } from "../../ui/Icon";
import { PhraseText } from "../../ui/PhraseText";
import { TableContext } from "../../ui/seats";
import { MomentText, MomentTitle } from "./MomentNote";
import { keyOf, kindOf, type Moment } from "./moments";
import { Verdict } from "./Summary";
import type { Reviewed } from "./useReview";

interface CommentaryProps {
  reviewed: Reviewed;
  frame: Frame;
  lastFrame: Frame;
  /** The line that says who is to move in `frame`, or who has won. */
  status: string;
  moments: Moment[];
  current: Moment | undefined;
  seat: number;
  onMoment: (moment: Moment) => void;
  /** Called to go on from the last moment. Without it, that moment leads back to the first. */
  onDone: (() => void) | undefined;
}

/**
 * Comments on the position shown: with its moment if it has one, with the verdict at the start and
 * at the end of the game, and otherwise with the events of the last move.
 */
export function Commentary(props: CommentaryProps) {
  const { reviewed, frame, lastFrame, moments, current, seat, onMoment, onDone } = props;
  const { table } = useContext(TableContext);
  const isOverview = !current && lastFrame.over && (frame.over || frame.number === 0);
  const [first] = moments;
  const next = current ? moments[moments.indexOf(current) + 1] : undefined;
  const goOn = () => (next ? onMoment(next) : onDone ? onDone() : onMoment(first!));
  return (
    <section class="commentary" aria-label={t("commentary")} data-kind={current && kindOf(current)}>
      <header class="moment-title">
        {current ? (
          <MomentTitle moment={current} story={reviewed.story!} />
        ) : (
          <b>{isOverview ? outcome(table!, lastFrame) : props.status}</b>
        )}
        {current && (moments.length > 1 || onDone) && (
          <button class="button quiet" onClick={goOn}>
            {t("next")} <Icon name="next" />
          </button>
        )}
      </header>
      {/* The log already reads the events out, so only the review's own words are announced. */}
      <div class="commentary-text" tabIndex={0} role="group" aria-label={t("commentary")}>
        <div aria-live="polite">
          {current && (
            <p key={keyOf(current)}>
              <MomentText moment={current} />
            </p>
          )}
          {isOverview && <Verdict reviewed={reviewed} seat={seat} />}
        </div>
        {isOverview && reviewed.review && first && (
          <button class="button gold" onClick={() => onMoment(first)}>
            {t(`see-${kindOf(first)}`)} <Icon name="next" />
          </button>
        )}
        {(current ? current.turn : !isOverview) && (
          <p class="commentary-events">
            {frame.events.map(({ phrase }) => (
              <PhraseText phrase={phrase} />
            ))}
          </p>
        )}
      </div>
    </section>
  );
}
