import { useEffect } from "preact/hooks";
import t from "texts:table";
import { useGameName } from "../lib/games";
import { useTitle } from "../lib/useTitle";
import type { TableInfo } from "../protocol";
import { playSound } from "../lib/sound";
import type { Conversation } from "./conversation";
import type { Session } from "./session";

const FLASH_MS = 1000;

/** Announces the player's turn with a sound and a flashing tab title, and chat with a sound. */
export function useAlerts(session: Session, table: TableInfo, chat: Conversation): void {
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

  useEffect(() => {
    // A party's unread lines have been announced already, at its last table.
    const earlier = chat.unread.peek();
    return chat.unread.subscribe((lines) => lines !== earlier && lines.length && playSound("chat"));
  }, [chat]);
}
