import type { GameInfo, Language, RulesWanted } from "../protocol";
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

/** A game as a recipe makes it: its players, its house rules, and the parts that are changed. */
export function fetchGame({ game, recipe }: RulesWanted): Promise<GameInfo> {
  return api<GameInfo>("game", { game, recipe });
}

/** "3–6", or "2". */
export function playerRange({ players }: GameInfo): string {
  return [...new Set([players[0], players.at(-1)])].join("–");
}
