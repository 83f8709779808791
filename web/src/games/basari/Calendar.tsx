import t from "texts:basari";
import type { BasariView } from "../../protocol";
import { Crown } from "./art/icons";

/** Shows the round and the turn, with a lantern for each turn until the scoring. */
export function Calendar({ view: { round, rounds, turn, turns } }: { view: BasariView }) {
  return (
    <p class="bz-calendar">
      <b>{t("round", { round, rounds })}</b>
      <span class="bz-lanterns" aria-hidden="true">
        {Array.from({ length: turns }, (_, index) => (
          <i key={index} class={index < turn ? "lit" : ""} />
        ))}
        <Crown />
      </span>
      <span>{turn === turns ? t("last-turn") : t("turn", { turn, turns })}</span>
    </p>
  );
}
