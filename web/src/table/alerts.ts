import { useEffect } from "preact/hooks";
import t from "texts:table";
import { useGameName } from "../app/games";
import { useTitle } from "../app/useTitle";
import type { TableInfo } from "../protocol";
import { playSound } from "../shared/sound";
import type { Session } from "./session";

const FLASH_MS = 1000;

/** Calls a player who looks elsewhere back to the table, by sound and by the title of the tab. */
export function useAlerts(session: Session, table: TableInfo): void {
  const name = useGameName(table);
  const players = session.players.value;
  const isDue = session.frames.shown.value?.to_move.some((seat) => players.includes(seat));
  useTitle(isDue && name ? `${t("alert-your-turn")} · ${name}` : name);

  useEffect(() => {
    if (!isDue) return;
    playSound("turn");
    const timer = setInterval(() => {
      const plain = document.title.replace("🔴 ", "");
      const isAway = document.hidden || !document.hasFocus();
      const title = isAway && plain === document.title ? `🔴 ${plain}` : plain;
      if (title !== document.title) document.title = title;
    }, FLASH_MS);
    return () => clearInterval(timer);
  }, [isDue]);

  useEffect(() => session.unread.subscribe((lines) => lines.length && playSound("chat")), []);
}
