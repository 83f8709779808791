// Buttons for the slots, lines and rows of the real table, whose pieces are known only by number.
import type { ComponentChildren } from "preact";
import t from "texts:towers";
import type { StallView } from "../../../protocol";
import { Bean } from "../../../ui/Bean";
import { seatName } from "../../../ui/seats";
import { useTowerGame, type Game } from "../game";

const MOST_IN_A_ROW = 6;

export interface Place {
  number: number;
  name: string;
  face: ComponentChildren;
}

/** Returns the places from which a piece can be taken in this game. */
export function placesOf({ view, table }: Game): Place[] {
  if (view.row) {
    return view.row.map((stall, index) => {
      const number = index + 1;
      return { number, name: t("slot", { number }), face: <Slot number={number} {...stall} /> };
    });
  }
  return (view.lines ?? []).flatMap((line, index) => {
    const number = index + 1;
    const owner = view.are_lines_owned && seatName(table, index);
    const name = owner ? t("lines-row", { name: owner }) : t("lines-line", { number });
    return line.length ? [{ number, name, face: <bdi>{owner || name}</bdi> }] : [];
  });
}

function Slot({ number, beans = 0, price }: StallView & { number: number }) {
  return (
    <>
      <b role="img" aria-label={t("slot", { number })}>
        {number}
      </b>
      {price !== undefined && (
        <small role="img" aria-label={t("row-costs", { beans: price })}>
          {price ? `−${price}` : t("row-free")}
          {price > 0 && <Bean />}
        </small>
      )}
      {beans > 0 && (
        <small class="place-beans" role="img" aria-label={t("row-holds", { beans })}>
          +{beans}
          <Bean />
        </small>
      )}
    </>
  );
}

export function Places({ count, children }: { count: number; children: ComponentChildren }) {
  const columns = Math.ceil(count / Math.ceil(count / MOST_IN_A_ROW));
  return (
    <div class="places" style={{ "--columns": columns }}>
      {children}
    </div>
  );
}

interface PlaceButtonProps {
  place: Pick<Place, "face"> & { number?: number };
  /** Set only where pressing the place selects it, and another button plays the move. */
  isChosen?: boolean;
  isRefused?: boolean;
  onPress?: () => void;
}

export function PlaceButton({ place, isChosen, isRefused, onPress }: PlaceButtonProps) {
  const { view } = useTowerGame();
  return (
    <button
      type="button"
      class="place"
      data-purse={view.row && `stall ${place.number}`}
      disabled={!onPress}
      aria-disabled={isRefused}
      aria-pressed={isChosen}
      onClick={onPress}
    >
      {place.face}
    </button>
  );
}
