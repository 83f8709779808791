import { useEffect } from "preact/hooks";
import t from "texts:lobby";
import { playerRange, useGames } from "../app/games";
import { Pending, Problem } from "../app/Notices";
import { useTask } from "../app/useTask";
import { useTitle } from "../app/useTitle";
import { GamePicture, HeroPicture } from "../art/GamePicture";
import { DailyCard } from "../daily/DailyCard";
import { refreshProfile } from "../profile/profile";
import type { GameInfo, Level } from "../protocol";
import { PuzzlesCard } from "../puzzles/PuzzlesCard";
import { Icon } from "../shared/Icon";
import { createTable } from "./create";
import { playerName } from "./memory";
import { listedTables, TableList } from "./MyTables";
import "./lobby.css";
import "./home.css";

function playBots(game: GameInfo): Promise<void> {
  return createTable({
    game: game.id,
    players: game.usual_players,
    name: playerName.value || t("guest"),
    bots: Array<Level>(game.usual_players - 1).fill("normal"),
  });
}

/** An installed page may be left open for days. */
function useFreshProfile(): void {
  useEffect(() => {
    const refresh = () => void (document.hidden || refreshProfile().catch(() => {}));
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
}

export function HomePage() {
  const { value: games, error } = useGames();
  useTitle(undefined);
  useFreshProfile();
  const tables = listedTables();
  const due = tables.filter(({ your_turn, deadline }) => your_turn && deadline);
  const unfinished = tables.filter((table) => table.status !== "over" && !due.includes(table));
  const finished = tables.filter(({ status }) => status === "over");
  return (
    <div class="home">
      {games && (
        <TableList title={t("my-tables-your-turn")} tables={due} games={games} few={Infinity} />
      )}
      <Hero games={games ?? []} />
      <div class="invitations">
        <DailyCard />
        <PuzzlesCard />
      </div>
      {games ? (
        <>
          <TableList title={t("my-tables-unfinished")} tables={unfinished} games={games} />
          <TableList title={t("my-tables-finished")} tables={finished} games={games} />
          <section class="home-games">
            <h2>{t("home-games")}</h2>
            <a class="button" href="workshop">
              <Icon name="tools" /> {t("home-invent")}
            </a>
            <p class="home-how soft">{t("home-how")}</p>
            <ul class="game-grid">
              {games.map((game) => (
                <GameCard key={game.id} game={game} />
              ))}
            </ul>
          </section>
        </>
      ) : (
        <Pending error={error} />
      )}
    </div>
  );
}

function Hero({ games }: { games: GameInfo[] }) {
  const { isBusy, problem, run } = useTask();
  const basari = games.find((game) => game.family === "basari");
  const towers = games.find((game) => game.family === "towers");
  return (
    <section class="hero">
      <div class="hero-text">
        <h1>
          {t("home-headline-first")} <br />
          {t("home-headline-second")}
        </h1>
        <p>{t("home-pitch")}</p>
        <div class="button-row" aria-busy={isBusy}>
          {basari && (
            <button class="button gold" onClick={() => run(() => playBots(basari))}>
              {t("home-play-game", { name: basari.name })}
            </button>
          )}
          {towers && (
            <button class="button primary" onClick={() => run(() => playBots(towers))}>
              {t("home-towers")}
            </button>
          )}
        </div>
        <Problem>{problem}</Problem>
      </div>
      <HeroPicture />
    </section>
  );
}

function GameCard({ game }: { game: GameInfo }) {
  const { isBusy, problem, run } = useTask();

  return (
    <li class="game-card panel" data-game={game.id}>
      <a class="game-card-picture" href={`new/${game.id}`} tabIndex={-1} aria-hidden="true">
        <GamePicture game={game.id} />
      </a>
      <h3>{game.name}</h3>
      <p class="game-card-line">{game.tagline}</p>
      <p class="game-card-facts soft">
        <span>
          <Icon name="people" /> {t("home-players", { range: playerRange(game) })}
        </span>
        <a href={`rules/${game.id}`} aria-label={t("fact", { name: t("rules"), value: game.name })}>
          <Icon name="book" /> {t("rules")}
        </a>
      </p>
      <div class="game-card-actions">
        <button
          class="button primary"
          aria-label={t("home-play-label", { name: game.name })}
          aria-busy={isBusy}
          onClick={() => run(() => playBots(game))}
        >
          {t("home-play")}
        </button>
        <a
          class="button"
          href={`new/${game.id}`}
          aria-label={t("home-set-up-label", { name: game.name })}
        >
          {t("home-set-up")}
        </a>
      </div>
      <Problem>{problem}</Problem>
    </li>
  );
}
