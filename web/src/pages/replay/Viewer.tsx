import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import t from "texts:replay";
import reviewText from "texts:review";
import { hasRealWood } from "../../lib/lengths";
import { ShownFall } from "../../games/towers/shownFall";
import { useGameName } from "../../lib/games";
import { fragmentValue } from "../../lib/router";
import { LanguageSwitch } from "../../ui/Site";
import { useTitle } from "../../lib/useTitle";
import type { PieceInfo, Replay, Story, TableInfo } from "../../protocol";
import { api } from "../../lib/api";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { seatName, TableContext } from "../../ui/seats";
import { listed } from "../../lib/texts";
import type { BoardActions } from "../../table/board";
import { BoardBox, NO_PIECES, useBoardAssets } from "../table/BoardBox";
import { GameLayout, isWide } from "../table/GameLayout";
import { outcome, RecordLink } from "../../table/Result";
import { NOBODY } from "../../table/seatViews";
import { ShareLink } from "../../ui/ShareLink";
import { TableFacts } from "../../table/TableFacts";
import { Commentary } from "./Commentary";
import { Controls } from "./Controls";
import { keyOf, momentsOf, type Moment } from "./moments";
import { Playback } from "./playback";
import { RetryButton } from "./RetryButton";
import { Summary } from "./Summary";
import { Timeline } from "./Timeline";
import { useReview } from "./useReview";
import { useSeat } from "./useSeat";

const SETTLE_MS = 300;

const ignore = () => {};
const NO_ACTIONS: BoardActions = {
  play: ignore,
  place: ignore,
  aim: ignore,
  check: () => Promise.resolve(null),
  bidUpTo: ignore,
  undo: ignore,
  correct: ignore,
};

function fetchPieces(table: TableInfo, isFromFile: boolean): Promise<PieceInfo[]> {
  if (!isFromFile) return api(`tables/${table.id}/pieces`);
  const { pieces } = table.options;
  return pieces ? api("pieces", pieces) : api("pieces");
}

/**
 * Returns the playback of a replay. It keeps its position when a change of language reloads the
 * frames.
 */
function usePlayback({ frames }: Replay, story: Story | undefined): Playback {
  const previous = useRef<Playback>();
  const playback = useMemo(() => {
    const next = new Playback(frames);
    next.jump(previous.current?.shown.peek() ?? Number(fragmentValue("move")));
    return (previous.current = next);
  }, [frames]);
  useEffect(() => () => playback.pause(), [playback]);
  useLayoutEffect(() => story && playback.stopOnlyAt(story.shown), [playback, story]);
  return playback;
}

/** Returns the moment at the position shown, if any, and a function that goes to another. */
function useMoment(playback: Playback, moments: Moment[]) {
  const [chosen, choose] = useState<{ key: string; jumps: number }>();
  const { number } = playback.frames[playback.index]!;
  const here = moments.filter(({ position }) => position === number);
  const isChosen = (moment: Moment) =>
    keyOf(moment) === chosen?.key && chosen.jumps === playback.jumps.value;
  const isAtEnd = playback.index === 0 || playback.index === playback.last;
  const show = (moment: Moment) => {
    playback.jump(playback.frames.findLastIndex((frame) => frame.number <= moment.position));
    choose({ key: keyOf(moment), jumps: playback.jumps.peek() });
  };
  // Both ends of the game show the verdict unless a moment is chosen. A move's comment waits until
  // the board has shown that move.
  const isQuiet = isAtEnd || playback.shown.value !== playback.index;
  return [here.find(isChosen) ?? (isQuiet ? undefined : here[0]), show] as const;
}

/** Writes the move's number in the URL, so that a reload returns to it. */
function useMoveInAddress(move: number): void {
  useEffect(() => {
    const address = location.pathname + (move ? `#move=${move}` : "");
    // The update is debounced, because browsers limit how often a page may change its URL.
    const timer = setTimeout(() => history.replaceState(history.state, "", address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [move]);
}

interface ViewerProps {
  replay: Replay;
  file: File | undefined;
  /** Called when the player chooses to open another record. */
  onClose: () => void;
}

export function Viewer({ replay, file, onClose }: ViewerProps) {
  const { table } = replay;
  const assets = useBoardAssets(table, () => fetchPieces(table, file !== undefined));
  const pieces = assets.value?.pieces ?? NO_PIECES;
  const setting = useMemo(() => ({ table, pieces }), [table, pieces]);
  const name = useGameName(table);
  useTitle(name && `${t("viewer-replay")} · ${name}`);

  const reviewed = useReview(table, file);
  const { story, review } = reviewed;
  const playback = usePlayback(replay, story);
  useMoveInAddress(playback.shown.value);
  const staged = playback.staged.value;
  const shown = replay.frames[playback.shown.value]!;
  const toMove = listed(shown.to_move.map((seat) => seatName(table, seat)));
  const status = shown.over ? outcome(table, shown) : t("viewer-to-move", { names: toMove });

  const [seat, onSeat] = useSeat(table);
  const moments = useMemo(() => momentsOf(reviewed, seat), [story, review, seat]);
  const [current, showMoment] = useMoment(playback, moments);
  const [isSummaryOpen, setSummaryOpen] = useState(false);
  const openSummary = () => {
    playback.pause();
    setSummaryOpen(true);
  };
  const onMoment = (moment: Moment) => {
    setSummaryOpen(false);
    showMoment(moment);
  };
  const shared = { moments, current, seat, onMoment };
  const summary = story && <Summary {...shared} reviewed={reviewed} onSeat={onSeat} />;
  const hasSummaryButton = summary && !isWide.value;
  // A day's tower that has no story yet is still today's, and cannot be played again either.
  const mayRetry = !hasRealWood(table) && (story ?? !table.day);
  return (
    <TableContext.Provider value={setting}>
      <GameLayout
        turn={!assets.value || shown !== staged.frame ? "showing" : shown.over ? "over" : "theirs"}
        frame={shown.number}
        log={playback.log.value}
        logKey={playback.jumps.value}
        menu={
          <ReplayMenu
            table={table}
            playback={playback}
            isFromFile={file !== undefined}
            onClose={onClose}
          />
        }
        advice={isWide.value && summary && <div class="review-side">{summary}</div>}
        banner={
          <div class={shown.over ? "replay-status prompt yours" : "replay-status prompt"}>
            <Icon name={shown.over ? "crown" : "eye"} />
            <p role="status">{status}</p>
          </div>
        }
      >
        <div class="replay-stage">
          <div class="board-frame">
            <ShownFall.Provider value={playback.isPlaying.value ? undefined : current?.fall?.fall}>
              <BoardBox
                assets={assets}
                staged={staged}
                log={playback.log.value}
                table={table}
                holder={NOBODY}
                isReplay
                canMove={false}
                choices={[]}
                isSending={false}
                isOffline={false}
                backlog={0}
                hand={null}
                moving={[]}
                hint={null}
                bidUpTo={null}
                canUndo={false}
                actions={NO_ACTIONS}
                onShown={() => playback.finish(staged.frame)}
              />
            </ShownFall.Provider>
          </div>
          <div class="replay-dock">
            <Timeline {...shared} playback={playback} story={story} />
            <Commentary
              {...shared}
              reviewed={reviewed}
              frame={shown}
              lastFrame={replay.frames.at(-1)!}
              status={status}
              onDone={hasSummaryButton ? openSummary : undefined}
            />
            <Controls playback={playback}>
              {hasSummaryButton && (
                <button class="button" onClick={openSummary}>
                  {reviewText("summary")}
                </button>
              )}
              {mayRetry && (
                <RetryButton
                  file={file}
                  frame={shown}
                  moment={current}
                  seat={seat}
                  onPress={() => playback.pause()}
                />
              )}
            </Controls>
          </div>
        </div>
        {isSummaryOpen && hasSummaryButton && (
          <Dialog title={reviewText("summary")} onClose={() => setSummaryOpen(false)}>
            {summary}
          </Dialog>
        )}
      </GameLayout>
    </TableContext.Provider>
  );
}

interface ReplayMenuProps {
  table: TableInfo;
  playback: Playback;
  isFromFile: boolean;
  onClose: () => void;
}

function ReplayMenu({ table, playback, isFromFile, onClose }: ReplayMenuProps) {
  const [isOpen, setOpen] = useState(false);
  const isMidGame = playback.index > 0 && playback.index < playback.last;
  const open = () => {
    playback.pause();
    setOpen(true);
  };
  return (
    <>
      <IconButton
        icon={isFromFile ? "menu" : "link"}
        label={isFromFile ? t("viewer-menu") : t("viewer-share")}
        onClick={open}
      />
      {isOpen && (
        <Dialog
          title={isFromFile ? t("viewer-menu") : t("viewer-share")}
          onClose={() => setOpen(false)}
        >
          {!isFromFile && (
            <ShareLink path={`replay/${table.id}${isMidGame ? `#move=${playback.index}` : ""}`} />
          )}
          <div class="menu">
            {!isFromFile && <RecordLink table={table} />}
            <a class="button quiet" href="replay" onClick={onClose}>
              <Icon name="file" />
              {t("viewer-another")}
            </a>
            <LanguageSwitch />
          </div>
          <TableFacts table={table} />
        </Dialog>
      )}
    </>
  );
}
