import t from "texts:towers";
import type { StallView } from "../../protocol";
import { Bean } from "../../shared/Bean";
import { choiceFor, useTowerGame } from "../game";
import { Bag } from "./Bag";
import { usePress } from "./choosing";
import { Piece, usePieceName } from "./Piece";
import "./row.css";

/** The row of The Market and of Dare You. A press on a stall takes its piece. */
export function Row({ row }: { row: StallView[] }) {
  const { choices, hint } = useTowerGame();
  const { press, why } = usePress();
  return (
    <>
      {why}
      <div
        class="supply-board stalls"
        role="group"
        aria-label={t("row")}
        style={{ "--slots": row.length }}
      >
        {row.map((stall, index) => {
          const choice = choiceFor(choices, "take", index + 1);
          return (
            <button
              key={index}
              type="button"
              class={`stall supply-tile ${choice && choice.move === hint?.move ? "is-hinted" : ""} ${choice?.refusal ? "is-refused" : ""}`}
              disabled={!choice}
              aria-disabled={Boolean(choice?.refusal)}
              onClick={() => choice && press(choice)}
            >
              <Stall stall={stall} slot={index + 1} />
            </button>
          );
        })}
        <Bag />
      </div>
    </>
  );
}

export function Stall({
  stall: { piece, beans = 0, price },
  slot,
}: {
  stall: StallView;
  slot: number;
}) {
  const { Picture } = useTowerGame();
  const name = usePieceName();
  return (
    <>
      <span class="stall-slot" role="img" aria-label={t("slot", { number: slot })}>
        {slot}
      </span>
      <span key={piece} class="stall-goods" data-purse={`stall ${slot}`}>
        {piece && <Piece id={piece} />}
      </span>
      <span class="stall-name" aria-hidden="true">
        {piece && Picture && name(piece)}
      </span>
      {beans > 0 && (
        <span
          key={beans}
          class="stall-beans"
          role="img"
          aria-label={t("row-holds", { beans })}
          title={t("row-holds", { beans })}
        >
          +{beans}
          <Bean />
        </span>
      )}
      {price !== undefined && (
        <span
          class="stall-price"
          role="img"
          aria-label={t("row-costs", { beans: price })}
          title={t("row-costs", { beans: price })}
        >
          {price ? `−${price}` : t("row-free")}
          {price > 0 && <Bean />}
        </span>
      )}
    </>
  );
}
