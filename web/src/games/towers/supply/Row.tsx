import t from "texts:towers";
import type { ChoiceInfo, StallView } from "../../../protocol";
import { Bean } from "../../../ui/Bean";
import { choiceFor, useTowerGame } from "../game";
import { Bag } from "./Bag";
import { useDraft, Why } from "./choosing";
import { Piece, usePieceName } from "./Piece";
import { Tile } from "./Tile";
import "./row.css";

/** Shows the row as numbered stalls, each with its piece and any price. */
export function Row({ row }: { row: StallView[] }) {
  const { choices } = useTowerGame();
  const [refused, setRefused] = useDraft<ChoiceInfo | null>(null);
  return (
    <>
      {refused?.refusal && <Why phrase={refused.refusal} />}
      <div
        class="supply-board stalls"
        role="group"
        aria-label={t("row")}
        style={{ "--slots": row.length }}
      >
        {row.map((stall, index) => (
          <Tile
            key={index}
            class="stall"
            piece={stall.piece}
            choice={choiceFor(choices, "take", index + 1)}
            onRefused={setRefused}
          >
            <Stall stall={stall} slot={index + 1} />
          </Tile>
        ))}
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
