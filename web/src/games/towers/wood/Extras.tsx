import t from "texts:wood";
import { Icon } from "../../../ui/Icon";
import { useTowerGame } from "../game";

/** The small buttons under the answers: undo, print, and correcting the table. */
export function Extras({ onCorrect }: { onCorrect?: () => void }) {
  const { view, canUndo, actions } = useTowerGame();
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
      {onCorrect && (
        <button type="button" class="button quiet wood-correct" onClick={onCorrect}>
          <Icon name="tools" />
          {t("correct-title")}
        </button>
      )}
    </div>
  );
}
