import { useState } from "preact/hooks";
import t from "texts:wood";
import { lengthText, unitAt } from "../../../lib/lengths";
import type { ChoiceInfo } from "../../../protocol";
import { withAmount } from "../../../ui/ChoiceBar";
import { Dialog } from "../../../ui/Dialog";
import { PhraseText } from "../../../ui/PhraseText";
import { Stepper } from "../../../ui/Stepper";
import { useTowerGame } from "../game";
import { HeightForm } from "./HeightForm";

/** The dialog in which any player corrects what the app believes about the real table. */
export function Corrections({ onClose }: { onClose: () => void }) {
  const { view, table, frame, actions } = useTowerGame();
  const [remeasuring, setRemeasuring] = useState<ChoiceInfo | null>(null);
  const measured = ({ args }: ChoiceInfo) =>
    view.wood?.measured.find(({ tower }) => tower === args[0]);
  const correct = (move: string) => {
    onClose();
    actions.correct(move);
  };

  if (remeasuring) {
    const { likely = [], height } = measured(remeasuring) ?? {};
    return (
      <Dialog title={t("correct-title")} onClose={onClose}>
        <p>
          <b>
            <PhraseText phrase={remeasuring.label} />
          </b>
        </p>
        <p>{t("correct-height-help")}</p>
        <HeightForm choice={remeasuring} likely={likely} was={height} onPlay={correct} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("correct-title")} onClose={onClose}>
      {!frame.over && <p>{t("correct-help")}</p>}
      <div class="wood-corrections">
        {frame.corrections?.map((choice) =>
          choice.verb === "remeasure" ? (
            <button type="button" class="button" onClick={() => setRemeasuring(choice)}>
              <span>
                <PhraseText phrase={choice.label} />
              </span>
              <b>{lengthText(measured(choice)?.height ?? 0, unitAt(table))}</b>
            </button>
          ) : choice.up_to == null ? (
            <button type="button" class="button" onClick={() => correct(choice.move)}>
              <PhraseText phrase={choice.label} />
            </button>
          ) : (
            <Count choice={choice} onPlay={correct} />
          ),
        )}
      </div>
    </Dialog>
  );
}

/** A correction that gives a number of pieces. It starts from the number that the app believes. */
function Count({ choice, onPlay }: { choice: ChoiceInfo; onPlay: (move: string) => void }) {
  const { row, ring, scores, hands } = useTowerGame().view;
  const low = Number(choice.args.at(-1));
  const high = choice.up_to ?? low;
  const left = row?.filter(({ piece }) => piece).length ?? ring?.steps.length;
  const whose = Number(choice.args[0]);
  const counts = { reds: scores?.[whose - 1], holds: hands?.[whose]?.length, left };
  const believed = counts[choice.verb as keyof typeof counts] ?? low;
  const [count, setCount] = useState(Math.min(believed, high));
  return (
    <fieldset class="wood-count">
      <legend>
        <PhraseText phrase={choice.label} />
      </legend>
      <Stepper label={t("pieces")} value={count} low={low} high={high} onChange={setCount} />
      <button type="button" class="button gold" onClick={() => onPlay(withAmount(choice, count))}>
        {t("confirm")}
      </button>
    </fieldset>
  );
}
