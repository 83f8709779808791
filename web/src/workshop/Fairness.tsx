import { useEffect, useState } from "preact/hooks";
import t from "texts:workshop";
import { Problem } from "../app/Notices";
import type { LabAnswer, LabReport, Variant } from "../protocol";
import { apiLines } from "../shared/api";
import { Dialog } from "../shared/Dialog";
import { Icon, type IconName } from "../shared/Icon";
import { language } from "../shared/language";
import { unbroken } from "../shared/texts";
import { rulesOf } from "./edits";
import "./fairness.css";

const ICONS: Record<LabAnswer["topic"], IconName> = {
  edge: "scales",
  length: "clock",
  waiting: "pause",
  dumb: "bot",
  lead: "flag",
  skill: "crown",
};

interface Study {
  /** The rules and the language that it is of. */
  key: string;
  isRunning: boolean;
  report?: LabReport;
  problem?: string;
}

/** The server works only while its answer is being read, so stopping is hanging up. */
function useStudy(variant: Variant) {
  const key = JSON.stringify([rulesOf(variant), language.value]);
  const [last, setLast] = useState<Study>();
  const study = last?.key === key ? last : undefined;
  const update = (change: Partial<Study>) => setLast((old) => old && { ...old, ...change });
  const isRunning = study?.isRunning;
  useEffect(() => {
    if (!isRunning) return;
    const stopper = new AbortController();
    let isFinal = false;
    const end = (problem?: string) => {
      if (!stopper.signal.aborted) update({ isRunning: false, problem });
    };
    apiLines<LabReport>("lab", rulesOf(variant), stopper.signal, (report) => {
      isFinal = report.is_final;
      update({ report });
    }).then(
      () => end(isFinal ? undefined : t("lab-cut")),
      (error: Error) => end(error.message),
    );
    return () => stopper.abort();
  }, [isRunning, key]);
  return {
    study,
    start: () => setLast({ key, isRunning: true }),
    stop: () => update({ isRunning: false }),
  };
}

export function FairnessButton({ variant }: { variant: Variant }) {
  const { study, start, stop } = useStudy(variant);
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    if (!study?.report?.answers.length) start();
    setOpen(true);
  };
  const close = () => {
    stop();
    setOpen(false);
  };
  return (
    <>
      <button class="button" onClick={open}>
        <Icon name="scales" /> {t("fair")}
      </button>
      {isOpen && study && (
        <Dialog title={t("fair-title")} onClose={close}>
          <Progress study={study} onStop={stop} onStart={start} />
          <Problem>{study.problem}</Problem>
          <Answers study={study} />
          <p class="help">{t("lab-how")}</p>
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

function Answers({ study: { report, isRunning } }: { study: Study }) {
  const [verdict] = report?.answers ?? [];
  if (!report || !verdict) return null;
  const isSolved = report.answers.some(({ topic, tone }) => topic === "dumb" && tone === "bad");
  const edge = verdict.tone === "plain" ? "unsettled" : verdict.tone;
  const headline = isSolved && edge !== "bad" ? "dumb" : edge;
  return (
    <>
      <h3 class={`lab-verdict ${isSolved ? "bad" : edge}`} aria-live="polite">
        {t(`verdict-${headline}`)} {isRunning && <small>{t("verdict-so-far")}</small>}
      </h3>
      <ul class="lab-answers">
        {report.answers.map(({ topic, tone, text }) => (
          <li key={topic} class={tone}>
            <Icon name={ICONS[topic]} /> {unbroken(text)}
          </li>
        ))}
      </ul>
    </>
  );
}
