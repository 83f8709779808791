import { useState } from "preact/hooks";
import t from "texts:lobby";
import { gamesFor } from "../../lib/choosing";
import { mediaSignal } from "../../lib/media";
import { useTask } from "../../lib/useTask";
import { LevelPicker } from "../../player/botLevel";
import { profile } from "../../player/profile";
import type { GameInfo } from "../../protocol";
import { GamePicture } from "../../ui/art/GamePicture";
import { GameFacts, Suggested } from "../../ui/GameFacts";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notices";
import { Picker } from "../../ui/Picker";
import { playBots } from "../table/create";
import "./chooser.css";

const PEOPLE = [1, 2, 3, 4, 5, 6, 7, 8];
/** A phone shows this many games until the player asks for all. */
const FEW = 4;
const isNarrow = mediaSignal("(max-width: 570px)");

/** Lists the games that suit a number of people, with a suggestion first. */
export function GameChooser({ games }: { games: GameInfo[] }) {
  const [people, setPeople] = useState(1);
  const [showsAll, setShowsAll] = useState(false);
  const played = profile.value?.tables.map(({ game }) => game) ?? [];
  const suitable = gamesFor(games, people, played);
  const shown = isNarrow.value && !showsAll ? suitable.slice(0, FEW) : suitable;
  return (
    <section class="home-games">
      <h2>{t("home-games")}</h2>
      <a class="button" href="workshop">
        <Icon name="tools" /> {t("home-invent")}
      </a>
      <div class="chooser-filters">
        <Picker
          label={t("home-people")}
          values={PEOPLE}
          name={String}
          value={people}
          onPick={setPeople}
        />
        <LevelPicker />
      </div>
      <ul class="game-grid">
        {shown.map((game, index) => (
          <GameCard key={game.id} game={game} people={people} isSuggested={index === 0} />
        ))}
      </ul>
      {shown.length < suitable.length && (
        <button class="button chooser-more" onClick={() => setShowsAll(true)}>
          {t("my-tables-all", { count: suitable.length })}
        </button>
      )}
    </section>
  );
}

interface GameCardProps {
  game: GameInfo;
  people: number;
  isSuggested: boolean;
}

function GameCard({ game, people, isSuggested }: GameCardProps) {
  const { isBusy, problem, run } = useTask();
  const { id, name } = game;
  return (
    <li class="game-card panel" data-game={id}>
      <div class="game-card-picture">
        <GamePicture game={id} />
        {isSuggested && <Suggested />}
      </div>
      <h3>{name}</h3>
      <p class="game-card-line">{game.tagline}</p>
      <p class="game-card-facts">
        <GameFacts game={game} people={people} />
        <a href={`rules/${id}`} aria-label={t("fact", { name: t("rules"), value: name })}>
          {t("rules")}
        </a>
      </p>
      <div class="game-card-actions">
        <button
          class={people === 1 ? "button primary" : "button"}
          aria-label={t("home-play-label", { name })}
          aria-busy={isBusy}
          onClick={() => run(() => playBots({ game: id, players: game.usual_players }))}
        >
          {t("home-play")}
        </button>
        <a
          class={people === 1 ? "button" : "button primary"}
          href={`new/${id}`}
          aria-label={t("home-set-up-label", { name })}
        >
          {t("home-set-up")}
        </a>
      </div>
      <Problem>{problem}</Problem>
    </li>
  );
}
