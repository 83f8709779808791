import { useEffect } from "preact/hooks";
import t from "texts:lobby";
import { useGames } from "../../lib/games";
import { Pending, Problem } from "../../ui/Notices";
import { useTask } from "../../lib/useTask";
import { useTitle } from "../../lib/useTitle";
import { HeroPicture } from "../../ui/art/GamePicture";
import { DailyCard } from "../daily/DailyCard";
import { playerId, profile, showsTables } from "../../player/profile";
import { listUnsent } from "../../player/unsent";
import { mediaSignal } from "../../lib/media";
import { PasteLink } from "../you/PasteLink";
import type { GameInfo } from "../../protocol";
import { PuzzlesCard } from "../puzzles/PuzzlesCard";
import { Icon } from "../../ui/Icon";
import { usePreloadWhileIdle } from "../table/preload";
import { playBots } from "../table/create";
import { CodeField } from "./CodeField";
import { GameChooser } from "./GameChooser";
import { MyParties } from "./MyParties";
import { groupTables, TableList } from "./MyTables";
import "../../ui/lobby.css";
import "./home.css";

const isInstalled = mediaSignal("(display-mode: standalone)");

/** Keeps the player's tables up to date, and sends any move or chat line that was made offline. */
function useLiveTables(): void {
  useEffect(() => {
    showsTables.value = true;
    return () => void (showsTables.value = false);
  }, []);
  useEffect(() => {
    const tables = new Set(listUnsent("table ").map(([key]) => key.split(" ")[1]!));
    if (!playerId.value || !tables.size) return;
    const sending = import("../../table/leftovers").then(
      ({ sendLeftovers }) => [...tables].map(sendLeftovers),
      () => [],
    );
    return () => void sending.then((stops) => stops.forEach((stop) => stop()));
  }, [playerId.value]);
}

export function HomePage() {
  const { value: games, error } = useGames();
  useTitle(undefined);
  useLiveTables();
  usePreloadWhileIdle();
  const { due, unfinished, finished } = groupTables(profile.value?.tables ?? []);
  return (
    <div class="home">
      {games && (
        <TableList title={t("my-tables-your-turn")} tables={due} games={games} few={Infinity} />
      )}
      {isInstalled.value && <PasteLink />}
      <Hero games={games ?? []} />
      <MyParties parties={profile.value?.parties ?? []} />
      <div class="invitations">
        <DailyCard />
        <PuzzlesCard />
      </div>
      {games ? (
        <>
          <TableList title={t("my-tables-unfinished")} tables={unfinished} games={games} />
          <TableList title={t("my-tables-finished")} tables={finished} games={games} />
          <GameChooser games={games} />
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
  const play = ({ id, usual_players }: GameInfo) =>
    run(() => playBots({ game: id, players: usual_players }));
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
            <button class="button gold" onClick={() => play(basari)}>
              {t("home-play-game", { name: basari.name })}
            </button>
          )}
          {towers && (
            <button class="button primary" onClick={() => play(towers)}>
              {t("home-towers")}
            </button>
          )}
        </div>
        <Problem>{problem}</Problem>
        <div class="hero-friends">
          <a class="button" href="new">
            <Icon name="people" /> {t("home-set-up")}
          </a>
          <CodeField />
        </div>
      </div>
      <HeroPicture />
    </section>
  );
}
