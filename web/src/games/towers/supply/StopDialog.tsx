import t from "texts:towers";
import { Dialog } from "../../../ui/Dialog";
import { lengthText, unitAt } from "../../../lib/lengths";
import { useTowerGame } from "../game";

interface StopDialogProps {
  onStop: () => void;
  onClose: () => void;
}

/** Asks before stopping, which cannot be undone and whose button is easy to press by mistake. */
export function StopDialog({ onStop, onClose }: StopDialogProps) {
  const { view, table, seat } = useTowerGame();
  const tower = view.towers.find(({ owner }) => view.shared_table || owner === seat);
  const height = lengthText(tower?.height ?? 0, unitAt(table));
  return (
    <Dialog title={t("stop-title", { height })} onClose={onClose}>
      <p>{view.shared_table ? t("stop-ends", { players: table.seats.length }) : t("stop-locks")}</p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={onStop}>
          {t("stop-yes")}
        </button>
        <button type="button" class="button" onClick={onClose}>
          {t("stop-no")}
        </button>
      </div>
    </Dialog>
  );
}
