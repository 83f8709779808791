import t from "texts:basari";
import type { BasariView } from "../protocol";
import { Crown } from "./art/icons";

/** How far off the scoring is: a lantern for each turn of the round. */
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
