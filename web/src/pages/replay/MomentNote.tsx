import t from "texts:review";
import type { Story } from "../../protocol";
import { PhraseText } from "../../ui/PhraseText";
import { lossText } from "./figures";
import { kindOf, type Moment } from "./moments";
import { worded } from "./useReview";

/** Draws a moment's symbol. The kinds differ in shape as well as in colour. */
export function MomentMark({ moment }: { moment: Moment }) {
  return (
    <span class="moment-mark" data-kind={kindOf(moment)} aria-hidden="true">
      {moment.rank}
    </span>
  );
}

export function MomentTitle({ moment, story }: { moment: Moment; story: Story }) {
  const { mistake, turn, move } = moment;
  return (
    <>
      <MomentMark moment={moment} />
      <b>{t(turn?.is_luck ? "title-luck" : `title-${kindOf(moment)}`)}</b>
      <span class="soft">{t("move-number", { number: move })}</span>
      {mistake && (
        <span class="moment-loss">{t("loss", { loss: lossText(story, mistake.loss) })}</span>
      )}
    </>
  );
}

/** Says what happened at a moment and, for a mistake, what was better and why. */
export function MomentText({ moment: { mistake, fall, turn } }: { moment: Moment }) {
  const text = fall?.text ?? mistake?.reason ?? turn!.text;
  return (
    <>
      {mistake && !fall && (
        <span class="moment-moves">
          <span class="is-played">
            <small>{t("played")}</small> <PhraseText phrase={worded(mistake.played_label)} />
          </span>
          <span class="is-better">
            <small>{t("better")}</small> <PhraseText phrase={worded(mistake.best_label)} />
          </span>
        </span>
      )}
      <PhraseText phrase={worded(text)} />
    </>
  );
}
