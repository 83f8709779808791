import { useState } from "preact/hooks";
import t from "texts:calls";
import { spendClick } from "../lib/clicks";
import { listed } from "../lib/texts";
import { useCountdown } from "../lib/useCountdown";
import { useTask } from "../lib/useTask";
import { playerName } from "../player/profile";
import { prepareToPlay } from "../player/Warnings";
import type { Call, CallerInfo, Calls as CallsInfo } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { NameField } from "../ui/NameField";
import { Problem } from "../ui/Notices";
import { oraclesOf } from "./calls";
import type { Session } from "./session";
import "./calls.css";

type Verdict = Call["verdict"];

const VERDICTS: Verdict[] = ["stands", "falls"];

interface CallBarProps {
  session: Session;
  /** In a party, the names of the members on this device who have no seat. */
  unseated?: string[];
}

/** Lets those on this device who are out or watching call "stands" or "falls" on each piece. */
export function CallBar({ session, unseated }: CallBarProps) {
  const { calls } = session;
  const info = calls.shown.value;
  const names = [...new Set([...(info?.yours ?? []), ...(unseated ?? [])])];
  const [chosen, choose] = useState("");
  const [needsName, setNeedsName] = useState<Verdict | null>(null);
  const { problem, run } = useTask();
  const closesAt = calls.closesAt.value;
  const seconds = useCountdown(closesAt ?? 0);
  const isStranger = !unseated && !session.yours.value.length;
  if (!info || !(names.length || isStranger)) return null;

  const name = names.includes(chosen) ? chosen : names[0];
  const caller = info.callers.find((each) => each.name === name);
  const sent = calls.unanswered.value;
  const made = caller?.call ?? (sent && sent.name === (name ?? sent.name) ? sent.verdict : null);
  const piece = closesAt && !seconds ? null : calls.piece.value;
  const call = (verdict: Verdict, name: string) =>
    run(async () => {
      spendClick();
      setNeedsName(null);
      if (piece !== null && (await prepareToPlay())) calls.call({ piece, verdict, name });
    });
  const question = closesAt ? t("ask-within", { seconds }) : t("ask");
  return (
    <section class="call-bar" aria-label={t("label")}>
      <div class="call-bar-text">
        <b>{made ? t("called") : piece === null ? lastResult(caller) : question}</b>
        {names.length > 1 ? (
          <select
            aria-label={t("who")}
            value={name}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {names.map((each) => (
              <option>{each}</option>
            ))}
          </select>
        ) : (
          <small>{scoreLine(info, caller)}</small>
        )}
        <Problem>{problem}</Problem>
      </div>
      {VERDICTS.map((verdict) => (
        <button
          class={verdict === "stands" ? "button gold" : "button primary"}
          aria-pressed={made === verdict}
          disabled={made !== null || piece === null}
          onClick={() => (name ? call(verdict, name) : setNeedsName(verdict))}
        >
          {t(verdict)} <small>+{info.points[verdict]}</small>
        </button>
      ))}
      {needsName && (
        <NameDialog onDone={(name) => call(needsName, name)} onClose={() => setNeedsName(null)} />
      )}
    </section>
  );
}

/** Names the best callers of a finished game, if anyone called. */
export function OracleLine({ session }: { session: Session }) {
  const { names, points } = oraclesOf(session.calls.shown.value);
  return names.length ? (
    <p class="result-why oracle">{t("oracle", { names: listed(names), points })}</p>
  ) : null;
}

function lastResult(caller: CallerInfo | undefined): string {
  if (caller?.gained == null) return t("closed");
  return caller.gained ? t("right", { points: caller.gained }) : t("wrong");
}

function scoreLine(info: CallsInfo, caller: CallerInfo | undefined): string {
  const { names, points: most } = oraclesOf(info);
  const points = caller?.points ?? 0;
  if (!names.length) return t("pitch");
  return caller?.is_oracle
    ? t("you-lead", { points })
    : t("other-leads", { points, names: listed(names), most });
}

/** Asks a watcher outside a party for the name under which they call. */
function NameDialog({ onDone, onClose }: { onDone: (name: string) => void; onClose: () => void }) {
  const [name, setName] = useState(playerName.peek());
  const submit = (event: Event) => {
    event.preventDefault();
    onDone(name.trim());
  };
  return (
    <Dialog title={t("name-title")} onClose={onClose}>
      <form class="call-name" onSubmit={submit}>
        <NameField label={t("name")} value={name} onInput={setName} takesFocus />
        <button class="button primary">{t("name-done")}</button>
      </form>
    </Dialog>
  );
}
