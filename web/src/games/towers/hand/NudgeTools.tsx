import t from "texts:hand";
import { lengthText } from "../../../lib/lengths";
import { Glyph, keepFocus, ToolButton } from "../ToolButton";
import { STEPS } from "./keys";
import { raised } from "./nudge";
import { Tools } from "./Tools";
import type { OwnHand } from "./useHand";

export function NudgeButton({ hand }: { hand: OwnHand }) {
  const isNudging = hand.grip.nudge !== null;
  return (
    <button
      type="button"
      class="button hand-under"
      title={isNudging ? undefined : t("nudge-help")}
      onMouseDown={keepFocus}
      onClick={hand.toggleNudge}
    >
      <Glyph name={isNudging ? "cancel" : "nudge"} />
      {t(isNudging ? "nudge-stop" : "nudge")}
    </button>
  );
}

/**
 * Shows the controls of a nudge. They replace those that turn the piece, which slides without
 * turning.
 */
export function NudgeTools({ hand: { holding, change, aim } }: { hand: OwnHand }) {
  const height = aim.hand?.landing?.slide_height;
  const raise = (step: number) => () => change((grip) => raised(grip, holding.underside, step));
  return (
    <>
      <p class="hand-nudge-how">{t("nudge-how")}</p>
      <Tools label={t("nudge-height")} kind="height">
        <ToolButton glyph="lower" label={t("nudge-lower")} repeats onUse={raise(-STEPS.slide)} />
        <output>{height == null ? "…" : lengthText(height)}</output>
        <ToolButton glyph="raise" label={t("nudge-raise")} repeats onUse={raise(STEPS.slide)} />
      </Tools>
    </>
  );
}
