import { useEffect, useState } from "preact/hooks";
import playerText from "texts:player";
import t from "texts:puzzles";
import { Pending } from "../../ui/Notices";
import { Main } from "../../ui/Site";
import { useTitle } from "../../lib/useTitle";
import type { PuzzleInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { isMeantElsewhere } from "../../lib/keys";
import { PhraseText } from "../../ui/PhraseText";
import { TableContext } from "../../ui/seats";
import { muted } from "../../lib/sound";
import "../../table/layout.css";
import "../../table/toasts.css";
import type { Attempt } from "./attempt";
import { nextUnsolved, usePieces } from "./catalog";
import { Checklist } from "./Checklist";
import { PuzzleTable } from "./PuzzleTable";
import { useAttempt, useSavedAttempts } from "./useAttempt";

const REFUSAL_MS = 4000;

interface PuzzleProps {
  puzzle: PuzzleInfo;
  all: PuzzleInfo[];
}

export function PuzzlePage(props: PuzzleProps) {
  const { value: attempt, error } = useAttempt(props.puzzle.id);
  return attempt ? <Puzzle {...props} attempt={attempt} /> : <Pending error={error} />;
}

function Puzzle({ puzzle, all, attempt }: PuzzleProps & { attempt: Attempt }) {
  const [other] = useSavedAttempts(attempt);
  const { value: pieces, error } = usePieces();
  const [isTipOpen, setTipOpen] = useState(false);
  const stage = attempt.stage.value;
  const hasBegun = attempt.kept.value.steps.length > 0 || attempt.isBusy.value;
  useTitle(puzzle.title);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Backspace" && !event.repeat && !isMeantElsewhere(event))
        attempt.takeBack();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [attempt]);
  return (
    <TableContext.Provider value={{ table: null, pieces: pieces ?? new Map() }}>
      <div class="table-page puzzle-page">
        <header class="table-header">
          <a class="button square quiet" href="puzzles" aria-label={t("all")} title={t("all")}>
            <Icon name="list" />
          </a>
          <h1>{t("heading", { number: puzzle.number, title: puzzle.title })}</h1>
          <IconButton
            icon="undo"
            label={t("take-back")}
            disabled={!hasBegun}
            onClick={() => attempt.takeBack()}
          />
          <IconButton
            icon="first"
            label={t("start-again")}
            disabled={!stage}
            onClick={() => attempt.startAgain()}
          />
          <IconButton icon="hint" label={t("tip")} onClick={() => setTipOpen(true)} />
        </header>
        <Main class="table-main">
          {other && (
            <button class="button quiet" onClick={() => attempt.replaceSteps(other, true)}>
              {playerText("other-attempt", { count: other.length })}
            </button>
          )}
          {stage && pieces ? (
            <div class="board-frame">
              <div class="board-box">
                <PuzzleTable
                  puzzle={puzzle}
                  next={nextUnsolved(all, puzzle)}
                  attempt={attempt}
                  pieces={pieces}
                />
              </div>
            </div>
          ) : (
            <Pending error={error} />
          )}
        </Main>
        {isTipOpen && <Tip puzzle={puzzle} attempt={attempt} onClose={() => setTipOpen(false)} />}
        <Toast attempt={attempt} />
      </div>
    </TableContext.Provider>
  );
}

function Tip(props: { puzzle: PuzzleInfo; attempt: Attempt; onClose: () => void }) {
  const { puzzle, attempt, onClose } = props;
  const stage = attempt.stage.value;
  const mayAsk = attempt.link.status.value === "open" && !attempt.isBusy.value;
  const ask = () => {
    attempt.askHint();
    onClose();
  };
  return (
    <Dialog title={t("tip")} onClose={onClose}>
      <div class="puzzle-tip">
        <p>{puzzle.tip}</p>
        {stage && <Checklist goal={{ marks: puzzle.marks, met: stage.met }} />}
        <p class="help">{t("rules")}</p>
        {!stage?.is_solved && (
          <>
            <button type="button" class="button gold" disabled={!mayAsk} onClick={ask}>
              <Icon name="eye" />
              {t("hint")}
            </button>
            {attempt.kept.value.steps.length > 0 && <p class="help">{t("hint-help")}</p>}
          </>
        )}
        <button type="button" class="button" onClick={() => (muted.value = !muted.value)}>
          <Icon name={muted.value ? "muted" : "sound"} />
          {t(muted.value ? "unmute" : "mute")}
        </button>
      </div>
    </Dialog>
  );
}

/** Shows a refusal or a lost connection below the header, so that its buttons stay usable. */
function Toast({ attempt }: { attempt: Attempt }) {
  const phrase = attempt.refusal.value;
  const status = attempt.link.status.value;
  useEffect(() => {
    if (status === "gone") return;
    const timer = setTimeout(() => (attempt.refusal.value = null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [phrase, status]);
  if (!phrase && status !== "lost") return null;
  return (
    <p class={phrase ? "toast refusal" : "toast offline"} role="alert">
      {phrase ? <PhraseText phrase={phrase} /> : t("offline")}
    </p>
  );
}
