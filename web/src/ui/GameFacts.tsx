import t from "texts:lobby";
import { minutesFor } from "../lib/choosing";
import { playerRange } from "../lib/games";
import type { GameInfo } from "../protocol";
import { Icon } from "./Icon";
import "./lobby.css";

/** Shows how many can play a game, and how long it takes `people`. */
export function GameFacts({ game, people }: { game: GameInfo; people: number }) {
  const minutes = minutesFor(game, people);
  return (
    <span class="game-facts soft">
      <span>
        <Icon name="people" /> <span aria-hidden="true">{playerRange(game)}</span>
        <span class="visually-hidden">{t("game-players", { range: playerRange(game) })}</span>
      </span>
      {minutes && (
        <span>
          <Icon name="clock" /> {t("game-minutes", { minutes })}
        </span>
      )}
    </span>
  );
}

export function Suggested() {
  return (
    <span class="suggested">
      <Icon name="star" /> {t("game-suggested")}
    </span>
  );
}
