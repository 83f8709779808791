import { useState } from "preact/hooks";
import t from "texts:wood";
import type { ChoiceInfo } from "../../protocol";
import { withAmount } from "../../shared/ChoiceBar";
import { Dialog } from "../../shared/Dialog";
import { Icon } from "../../shared/Icon";
import { PhraseText } from "../../shared/PhraseText";
import { Stepper } from "../../shared/Stepper";
import { choiceFor, useTowerGame } from "../game";

/** What is seldom needed, in small type under the answers. */
export function Extras() {
  const { view, frame, choices, canUndo, actions } = useTowerGame();
  // The frame for which the dialog was opened: a move closes it.
  const [openAt, setOpenAt] = useState<object | null>(null);
  const empty = choices.filter(({ verb }) => verb === "empty");
  const ring = choiceFor(choices, "ring");
  const title = ring ? t("smaller-ring") : t("nothing-left");
  const close = () => setOpenAt(null);
  const play = (move: string) => {
    close();
    actions.play(move);
  };
  return (
    <div class="wood-extras">
      {canUndo && (
        <button type="button" class="button quiet" onClick={actions.undo}>
          <Icon name="undo" />
          {t("undo-short")}
        </button>
      )}
      {view.row && !view.wood?.is_set_up && (
        <a class="button quiet" href="print" target="_blank">
          <Icon name="print" />
          {t("print")}
        </a>
      )}
      {(ring || empty.length > 0) && (
        <button type="button" class="button quiet wood-short" onClick={() => setOpenAt(frame)}>
          {title}
        </button>
      )}
      {openAt === frame && (
        <Dialog title={title} onClose={close}>
          {ring ? <SmallerRing choice={ring} onPlay={play} /> : <p>{t("nothing-left-help")}</p>}
          <div class="button-row">
            {empty.map(({ move, label }) => (
              <button type="button" class="button primary" onClick={() => play(move)}>
                <PhraseText phrase={label} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

function SmallerRing({ choice, onPlay }: { choice: ChoiceInfo; onPlay: (move: string) => void }) {
  const low = Number(choice.args[0]);
  const high = choice.up_to ?? low;
  const [count, setCount] = useState(high);
  return (
    <>
      <p>{t("smaller-ring-help")}</p>
      <div class="button-row">
        <Stepper label={t("ring-size")} value={count} low={low} high={high} onChange={setCount} />
        <button type="button" class="button gold" onClick={() => onPlay(withAmount(choice, count))}>
          {t("ring-ready", { count })}
        </button>
      </div>
    </>
  );
}
