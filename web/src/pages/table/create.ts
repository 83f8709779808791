// Starts a game against bots. Games with other people start from a party.

import t from "texts:lobby";
import { navigate } from "../../lib/router";
import type { Created, Level, NewTable } from "../../protocol";
import { api } from "../../lib/api";
import { botLevel } from "../../player/botLevel";
import { currentPlayer } from "../../player/profile";
import { prepareToPlay } from "../../player/Warnings";
import { seatTokens } from "../../table/seatTokens";
import { preloadGame } from "./preload";

/** Opens a table with the player in one seat and bots in the others, and goes there. */
export async function playBots(rules: Omit<NewTable, "name">): Promise<void> {
  void preloadGame(rules.game, rules.referee);
  const name = (await currentPlayer())?.name || t("guest");
  if (!(await prepareToPlay())) return;
  const bots = Array<Level>(rules.players - 1).fill(botLevel());
  const { table, token } = await api<Created>("tables", { ...rules, name, bots });
  if (token) seatTokens.unshift(token);
  navigate(`t/${table}`);
}
