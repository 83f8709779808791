import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import t from "texts:table";
import { useGameName } from "../../lib/games";
import { RulesDialog } from "../../rules/RulesDialog";
import { HomeLink, Main } from "../../ui/Site";
import type { ChatLine, EventInfo } from "../../protocol";
import { rulesAt } from "../../lib/rulebook";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { mediaSignal } from "../../lib/media";
import { PhraseText } from "../../ui/PhraseText";
import { TableContext } from "../../ui/seats";
import { muted } from "../../lib/sound";
import { Log, Said } from "../../table/Log";
import "../../table/layout.css";

/** Whether there is room for the log beside the board. */
export const isWide = mediaSignal("(min-width: 1000px) and (min-height: 500px)");

interface GameLayoutProps {
  /** Whose turn it is, for styles. */
  turn: "yours" | "theirs" | "showing" | "over";
  frame: number;
  log: EventInfo[];
  /** Changes when the log is replaced, so that screen readers do not read it all out again. */
  logKey: number;
  menu: ComponentChildren;
  chat?: ComponentChildren;
  unread?: ChatLine[];
  /** Hints and tips, which go where they hide nothing of the board. */
  advice?: ComponentChildren;
  banner: ComponentChildren;
  children: ComponentChildren;
}

/** Draws the header, the log and the chat around a board, at a table or in a replay. */
export function GameLayout(props: GameLayoutProps) {
  const { table } = useContext(TableContext);
  const name = useGameName(table) ?? "Chiche";
  const [dialog, setDialog] = useState<"rules" | "log" | null>(null);
  const close = () => setDialog(null);
  const logTitle = props.chat ? t("layout-log-and-chat") : t("layout-log");
  const last = props.log.at(-1);
  const { unread = [] } = props;
  const said = unread.at(-1);
  return (
    <div
      class={isWide.value ? "table-page wide" : "table-page"}
      data-turn={props.turn}
      data-frame={props.frame}
    >
      <header class="table-header">
        <HomeLink />
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <IconButton icon="book" label={t("layout-rules")} onClick={() => setDialog("rules")} />
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label={muted.value ? t("layout-unmute") : t("layout-mute")}
          onClick={() => (muted.value = !muted.value)}
        />
        {props.menu}
      </header>
      <Main class="table-main">
        {props.banner}
        {!isWide.value && props.advice}
        {props.children}
      </Main>
      {isWide.value ? (
        <aside class="table-side" aria-label={logTitle}>
          {props.advice}
          <Log key={props.logKey} events={props.log} />
          {props.chat}
        </aside>
      ) : (
        <aside class="ticker" aria-label={logTitle}>
          <button onClick={() => setDialog("log")}>
            <span class="visually-hidden">{logTitle}</span>
            <span class="ticker-line" aria-hidden={!said}>
              {said ? <Said line={said} /> : last ? <PhraseText phrase={last.phrase} /> : logTitle}
            </span>
            <Icon name={props.chat ? "chat" : "list"} />
            {unread.length > 0 && (
              <span
                class="badge"
                role="img"
                aria-label={t("layout-unread", { count: unread.length })}
              >
                {unread.length}
              </span>
            )}
          </button>
          {dialog !== "log" && <Log key={props.logKey} events={props.log} isSpokenOnly />}
        </aside>
      )}
      {dialog === "log" && !isWide.value && (
        <Dialog title={logTitle} onClose={close}>
          <div class="table-sheet">
            <Log key={props.logKey} events={props.log} />
            {props.chat}
          </div>
        </Dialog>
      )}
      {dialog === "rules" && table && (
        <RulesDialog {...rulesAt(table)} name={name} onClose={close} />
      )}
    </div>
  );
}
