import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import t from "texts:replay";
import { useGameName } from "../app/games";
import { fragmentValue } from "../app/router";
import { LanguageSwitch } from "../app/Site";
import { useTitle } from "../app/useTitle";
import type { PieceInfo, Replay, TableInfo } from "../protocol";
import { api } from "../shared/api";
import { Dialog } from "../shared/Dialog";
import { Icon, IconButton } from "../shared/Icon";
import { seatName, TableContext } from "../shared/seats";
import { listed } from "../shared/texts";
import type { BoardActions } from "../table/board";
import { BoardBox, NO_PIECES, useBoardAssets } from "../table/BoardBox";
import { GameLayout } from "../table/GameLayout";
import { outcome, RecordLink } from "../table/Result";
import { NOBODY } from "../table/seatViews";
import { ShareLink } from "../table/ShareLink";
import { TableFacts } from "../table/TableFacts";
import { Controls } from "./Controls";
import { Playback } from "./playback";

const SETTLE_MS = 300;

const ignore = () => {};
const NO_ACTIONS: BoardActions = {
  play: ignore,
  place: ignore,
  aim: ignore,
  check: () => Promise.resolve(null),
  bidUpTo: ignore,
  undo: ignore,
};

function fetchPieces(table: TableInfo, isFromFile: boolean): Promise<PieceInfo[]> {
  if (!isFromFile) return api(`tables/${table.id}/pieces`);
  const { pieces } = table.options;
  return pieces ? api("pieces", pieces) : api("pieces");
}

/** A new language brings new frames: the place in them is kept. */
function usePlayback({ frames }: Replay): Playback {
  const previous = useRef<Playback>();
  const playback = useMemo(() => {
    const next = new Playback(frames);
    next.jump(previous.current?.shown.peek() ?? Number(fragmentValue("move")));
    return (previous.current = next);
  }, [frames]);
  useEffect(() => () => playback.pause(), [playback]);
  return playback;
}

/** Notes the move in the address, where a reload finds it. */
function useMoveInAddress(move: number): void {
  useEffect(() => {
    const address = location.pathname + (move ? `#move=${move}` : "");
    // Browsers refuse a page that changes its address many times a second.
    const timer = setTimeout(() => history.replaceState(history.state, "", address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [move]);
}

interface ViewerProps {
  replay: Replay;
  file: File | undefined;
  /** Called on the way to opening another record. */
  onClose: () => void;
}

export function Viewer({ replay, file, onClose }: ViewerProps) {
  const { table } = replay;
  const assets = useBoardAssets(table, () => fetchPieces(table, file !== undefined));
  const pieces = assets.value?.pieces ?? NO_PIECES;
  const setting = useMemo(() => ({ table, pieces }), [table, pieces]);
  const name = useGameName(table);
  useTitle(name && `${t("viewer-replay")} · ${name}`);

  const playback = usePlayback(replay);
  useMoveInAddress(playback.shown.value);
  const staged = playback.staged.value;
  const shown = replay.frames[playback.shown.value]!;
  const toMove = listed(shown.to_move.map((seat) => seatName(table, seat)));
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
        banner={
          <div class={shown.over ? "prompt yours" : "prompt"}>
            <Icon name={shown.over ? "crown" : "eye"} />
            <p role="status">
              {shown.over ? outcome(table, shown) : t("viewer-to-move", { names: toMove })}
            </p>
          </div>
        }
      >
        <div class="board-frame">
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
        </div>
        <Controls playback={playback} />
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
            {!isFromFile && <RecordLink table={table} look="quiet" />}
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
