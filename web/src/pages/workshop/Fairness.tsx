import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "texts:workshop";
import { Problem } from "../../ui/Notices";
import type { LabAnswer, Variant } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { unbroken } from "../../lib/texts";
import { rulesOf } from "./edits";
import { useStudy, type Study } from "./useStudy";
import "./fairness.css";

const ICONS: Record<LabAnswer["topic"], IconName> = {
  edge: "scales",
  handicap: "tools",
  length: "clock",
  waiting: "pause",
  dumb: "bot",
  lead: "flag",
  skill: "crown",
};

interface FairnessProps {
  variant: Variant;
  /** Applies a handicap. Without it, none is offered. */
  onChange?: (variant: Variant) => void;
}

/** Asks whether a variant is fair and, if a seat has an edge, offers to find a handicap. */
export function FairnessButton({ variant, onChange }: FairnessProps) {
  const studies = { fair: useStudy("lab", variant), mend: useStudy("lab/handicap", variant) };
  const [shown, setShown] = useState<keyof typeof studies>();
  const current = shown && studies[shown];
  const show = (next: typeof shown) => {
    current?.stop();
    // The answers of a stopped study are worth reading, but a stopped search has no result.
    const report = next && studies[next].study?.report;
    const isWorthShowing = next === "fair" ? report?.verdict : report?.is_final;
    if (next && !isWorthShowing) studies[next].start();
    setShown(next);
  };
  const { can_mend: canMend, mended } = current?.study?.report ?? {};
  const apply = (fair: Variant) => {
    show(undefined);
    onChange?.({ ...variant, ...rulesOf(fair) });
  };
  return (
    <>
      <button class="button" onClick={() => show("fair")}>
        <Icon name="scales" /> {t("fair")}
      </button>
      {current?.study && (
        <Dialog title={t(shown === "fair" ? "fair-title" : "mend")} onClose={() => show(undefined)}>
          <Progress study={current.study} onStop={current.stop} onStart={current.start} />
          <Problem>{current.study.problem}</Problem>
          <Answers study={current.study} isProvisional={shown === "fair"}>
            {canMend && onChange && (
              <button class="button gold" onClick={() => show("mend")}>
                <Icon name="tools" /> {t("mend")}
              </button>
            )}
            {mended && (
              <button class="button primary" onClick={() => apply(mended)}>
                <Icon name="check" /> {t("mend-apply")}
              </button>
            )}
          </Answers>
          <p class="help">{t(shown === "fair" ? "lab-how" : "mend-how")}</p>
        </Dialog>
      )}
    </>
  );
}

function Progress(props: { study: Study; onStop: () => void; onStart: () => void }) {
  const { isRunning, report } = props.study;
  const state = report?.is_final
    ? "done"
    : !isRunning
      ? "stopped"
      : report?.games
        ? "running"
        : "waiting";
  return (
    <div class="lab-progress" data-state={state}>
      <p>{t(`lab-${state}`, { games: report?.games ?? 0 })}</p>
      {isRunning && <progress aria-label={t("lab-progress")} value={report?.progress ?? 0} />}
      {state !== "done" && (
        <button class="button" onClick={isRunning ? props.onStop : props.onStart}>
          {isRunning ? t("lab-stop") : t("lab-again")}
        </button>
      )}
    </div>
  );
}

interface AnswersProps {
  study: Study;
  /** Whether the heading of a running study is a verdict that may still change. */
  isProvisional: boolean;
  /** Buttons, which follow the first answer. */
  children: ComponentChildren;
}

function Answers({ study: { report, isRunning }, isProvisional, children }: AnswersProps) {
  if (!report?.verdict) return null;
  const isStopped = !report.is_final && !isRunning;
  const caveat = isStopped ? "stopped" : !report.is_final && isProvisional && "so-far";
  return (
    <>
      <h3 class={`lab-verdict ${isStopped ? "" : report.verdict.tone}`} aria-live="polite">
        {unbroken(report.verdict.text)} {caveat && <small>{t(`verdict-${caveat}`)}</small>}
      </h3>
      <ul class="lab-answers">
        {report.answers.map(({ topic, tone, text }, place) => (
          <li key={topic} class={tone}>
            <Icon name={ICONS[topic]} />
            <p>{unbroken(text)}</p>
            {place === 0 && children}
          </li>
        ))}
      </ul>
    </>
  );
}
