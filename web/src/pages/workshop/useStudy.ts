import { useEffect, useState } from "preact/hooks";
import t from "texts:workshop";
import { apiLines } from "../../lib/api";
import { language } from "../../lib/language";
import type { LabReport, Variant } from "../../protocol";
import { rulesOf } from "./edits";

export interface Study {
  /** Identifies the rules and the language of the study. */
  key: string;
  isRunning: boolean;
  report?: LabReport;
  problem?: string;
}

/** Runs a study of a variant on the server. Aborting the request stops the work there. */
export function useStudy(path: "lab" | "lab/handicap", variant: Variant) {
  const key = JSON.stringify([rulesOf(variant), language.value]);
  const [last, setLast] = useState<Study>();
  const study = last?.key === key ? last : undefined;
  const update = (change: Partial<Study>) => setLast((old) => old && { ...old, ...change });
  const isRunning = study?.isRunning;
  useEffect(() => {
    if (!isRunning) return;
    const request = new AbortController();
    let isFinal = false;
    const end = (problem?: string) => {
      if (!request.signal.aborted) update({ isRunning: false, problem });
    };
    apiLines<LabReport>(path, rulesOf(variant), request.signal, (report) => {
      isFinal = report.is_final;
      update({ report });
    }).then(
      () => end(isFinal ? undefined : t("lab-cut")),
      (error: Error) => end(error.message),
    );
    return () => request.abort();
  }, [isRunning, key]);
  return {
    study,
    start: () => setLast({ key, isRunning: true }),
    stop: () => update({ isRunning: false }),
  };
}
