import t from "texts:site";
import type { GameInfo, Language, RulesWanted, TableInfo } from "../protocol";
import { api } from "../shared/api";
import { language } from "../shared/language";
import { useLoaded, type Loaded } from "./useLoaded";

const lists = new Map<Language, Promise<GameInfo[]>>();

function fetchGames(wanted: Language): Promise<GameInfo[]> {
  const list = lists.get(wanted) ?? api<GameInfo[]>("games");
  lists.set(wanted, list);
  list.catch(() => lists.delete(wanted));
  return list;
}

export function useGames(): Loaded<GameInfo[]> {
  return useLoaded(() => fetchGames(language.peek()), [language.value]);
}

export function useGame(id: string | undefined): GameInfo | undefined {
  return useGames().value?.find((game) => game.id === id);
}

/** What a table plays: its variant's name, or else its game's. */
export function useGameName(table: TableInfo | null | undefined): string | undefined {
  const game = useGame(table?.game);
  return table?.day ? t("page-daily") : (table?.variant?.name ?? game?.name);
}

/** A game as a recipe makes it: its players, its house rules, and the parts that are changed. */
export function fetchGame({ game, recipe }: RulesWanted): Promise<GameInfo> {
  return api<GameInfo>("game", { game, recipe });
}

/** "3–6", or "2". */
export function playerRange({ players }: GameInfo): string {
  return [...new Set([players[0], players.at(-1)])].join("–");
}
