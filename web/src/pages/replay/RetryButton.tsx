import { useContext, useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:review";
import { LEVELS } from "../../lib/labels";
import { useTask } from "../../lib/useTask";
import type { Frame, Level, Retry } from "../../protocol";
import { retry } from "../../table/practice";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notices";
import { Picker } from "../../ui/Picker";
import { TableContext } from "../../ui/seats";
import type { Moment } from "./moments";
import { SeatPicker } from "./Summary";

type Wanted = Omit<Retry, "name">;

interface RetryButtonProps {
  file: File | undefined;
  frame: Frame;
  moment: Moment | undefined;
  seat: number;
  onPress: () => void;
}

/**
 * Plays on against bots from the position shown. A mistake or a fall is tried again at once, in the
 * seat that made it. Anywhere else, the player first chooses a seat and the bots' level.
 */
export function RetryButton({ file, frame, moment, seat, onPress }: RetryButtonProps) {
  const table = useContext(TableContext).table!;
  const [wanted, setWanted] = useState<Wanted>();
  const { isBusy, problem, run, clear } = useTask();
  const start = (request: Wanted) => run(() => retry(file ?? table.id, request));
  const direct = moment?.retryFrom !== undefined && { move: moment.retryFrom, seat: moment.seat };
  const press = () => {
    onPress();
    if (direct) return start(direct);
    // The last position has no move left, so the game is played from its start.
    setWanted({ move: frame.over ? 0 : frame.number, seat });
  };
  const close = () => {
    setWanted(undefined);
    clear();
  };
  const hasBots = table.seats.some(({ bot }) => bot);
  const levelName = (level: Level | null) => (level ? lobbyText(`bots-${level}`) : t("same-bots"));
  return (
    <>
      <button class={direct ? "button gold" : "button"} aria-busy={isBusy} onClick={press}>
        <Icon name="undo" /> {t("retry")}
      </button>
      {(wanted ?? problem) && (
        <Dialog title={t("retry")} onClose={close}>
          {wanted && (
            <>
              <p>{t("retry-help", { move: wanted.move })}</p>
              <SeatPicker
                label={t("retry-seat")}
                seat={wanted.seat}
                onSeat={(seat) => setWanted({ ...wanted, seat })}
              />
              {table.seats.length > 1 && (
                <div class="retry-bots">
                  <Picker
                    label={t("retry-bots")}
                    values={hasBots ? [null, ...LEVELS] : LEVELS}
                    name={levelName}
                    value={wanted.level ?? (hasBots ? null : "normal")}
                    onPick={(level) => setWanted({ ...wanted, level })}
                  />
                </div>
              )}
              <button class="button primary" aria-busy={isBusy} onClick={() => start(wanted)}>
                {t("retry-start")}
              </button>
            </>
          )}
          <Problem>{problem}</Problem>
        </Dialog>
      )}
    </>
  );
}
