// Loads what a table needs before the table is opened, so that a slow network is used meanwhile.

import { useEffect } from "preact/hooks";
import { apiOnce } from "../../lib/api";
import { language } from "../../lib/language";
import type { GameInfo } from "../../protocol";
import { loadBoard, type Family, type Referee } from "./assets";

/** A page is left this long to fetch its own files before it loads any game. */
const IDLE_MS = 1000;

/** Loads all that a table needs. It never fails, since the table reports any failure. */
export async function preloadTable(family: Family, referee: Referee = "physics"): Promise<void> {
  const pieces = family === "towers" && apiOnce("pieces");
  await Promise.allSettled([import("./TablePage"), loadBoard(family, referee), pieces]);
}

/** Like `preloadTable`, for the game with this id. */
export async function preloadGame(id: string, referee?: Referee): Promise<void> {
  const games = await apiOnce<GameInfo[]>("games", language.peek()).catch(() => []);
  const game = games.find((each) => each.id === id);
  if (game) await preloadTable(game.family, referee);
}

/** Loads the games while the page waits for one to be chosen, the smaller download first. */
export function usePreloadWhileIdle(): void {
  useEffect(() => {
    const preload = () => void preloadTable("basari").then(() => preloadTable("towers"));
    const timer = setTimeout(preload, IDLE_MS);
    return () => clearTimeout(timer);
  }, []);
}
