import t from "texts:site";
import type { GameInfo, TableInfo, Variant } from "../protocol";
import { api, apiOnce } from "./api";
import { dayText } from "./labels";
import { language } from "./language";
import { useLoaded, type Loaded } from "./useLoaded";

export function useGames(): Loaded<GameInfo[]> {
  return useLoaded(() => apiOnce<GameInfo[]>("games", language.peek()), [language.value]);
}

export function useGame(id: string | undefined): GameInfo | undefined {
  return useGames().value?.find((game) => game.id === id);
}

/** Returns the name of what a table plays: the day's tower, its variant, or else its game. */
export function useGameName(table: TableInfo | null | undefined): string | undefined {
  const game = useGame(table?.game);
  const day = table?.day ?? table?.practice?.day;
  const name = day ? t("page-daily", { day: dayText(day) }) : (table?.variant?.name ?? game?.name);
  return name && table?.practice ? t("page-practice", { game: name }) : name;
}

/** Fetches a game as a recipe makes it, with its numbers of players and its options. */
export function fetchGame({ game, recipe }: Variant): Promise<GameInfo> {
  return api<GameInfo>("game", { game, recipe });
}

/** Returns a game's numbers of players, as "3–6" or "2". */
export function playerRange({ players }: GameInfo): string {
  return [...new Set([players[0], players.at(-1)])].join("–");
}
