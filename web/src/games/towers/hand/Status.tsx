import t from "texts:hand";
import { PhraseText } from "../../../ui/PhraseText";
import type { Aids } from "../../../protocol";
import { lengthText } from "../../../lib/lengths";
import { AID_COLOURS } from "../scene/aidMarks";
import { slides } from "./nudge";
import type { OwnHand } from "./useHand";

/** Shows one line about the piece in hand: why it cannot be let go, or else where it would land. */
export function Status({ hand }: { hand: OwnHand }) {
  const { holding, aim } = hand;
  const notice = noticeOf(hand);
  const tone = holding.isRefused ? "problem" : hand.wouldLock ? "is-warning" : "soft";
  return (
    <p class={`hand-status ${tone}`} aria-busy={aim.isAsking}>
      <span role="status">{notice ?? landingText(hand)}</span>
      {!notice && holding.aids && <Legend aids={holding.aids} />}
    </p>
  );
}

function noticeOf(hand: OwnHand): preact.ComponentChild {
  const { building, isSending, isOffline } = hand.props;
  const refusal = hand.aim.hand?.refusal;
  if (isSending) return isOffline ? t("let-go-offline") : t("letting-go");
  if (hand.aim.isLate) return isOffline ? t("offline") : t("late");
  if (refusal) return <PhraseText phrase={refusal} />;
  if (hand.grip.nudge && !slides(hand.holding.placement)) return t("nudge-drag");
  if (hand.holding.isRefused) return building?.is_base ? t("not-clear") : t("misses");
  if (hand.wouldLock) return building?.falls_unless_taller ? t("would-fall") : t("would-lock");
  return hand.isPushing ? t("nudge-pushes") : null;
}

function landingText({ grip, aim }: OwnHand): string {
  const height = aim.hand?.landing?.touch[2];
  if (height === undefined || (!grip.nudge && String(grip.at) === String(grip.home)))
    return t("drag");
  return height < 0.5 ? t("on-table") : t("lands", { height: lengthText(height) });
}

function Legend({ aids: { tremor } }: { aids: Aids }) {
  const entry = (aid: "contact" | "weight" | "tremor", text: string) => (
    <span class={`hand-aid is-${aid}`} title={t(`aid-${aid}-help`)}>
      <i style={{ background: AID_COLOURS[aid] }} />
      {text}
    </span>
  );
  return (
    <>
      {entry("contact", t("aid-contact"))}
      {entry("weight", t("aid-weight"))}
      {tremor > 0 && entry("tremor", t("aid-tremor", { reach: tremor }))}
    </>
  );
}
