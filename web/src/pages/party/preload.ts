import { useEffect } from "preact/hooks";
import type { PartyInfo } from "../../protocol";
import { preloadGame, usePreloadWhileIdle } from "../table/preload";

/** Loads the games while people wait, and at once the one that the host is looking at. */
export function usePreload(party: PartyInfo | null): void {
  const game = party?.considering;
  usePreloadWhileIdle();
  useEffect(() => {
    if (game) void preloadGame(game);
  }, [game]);
}
