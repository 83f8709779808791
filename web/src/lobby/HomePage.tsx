import { playerRange, useGames } from "../app/games";
import { Pending, Problem } from "../app/Notices";
import { useTask } from "../app/useTask";
import { useTitle } from "../app/useTitle";
import { GamePicture, HeroPicture } from "../art/GamePicture";
import type { GameInfo, Level } from "../protocol";
import { Icon } from "../shared/Icon";
import { defineTexts } from "../shared/texts";
import { createTable } from "./create";
import { playerName } from "./memory";
import { MyTables } from "./MyTables";
import { words } from "./words";
import "./home.css";

const t = defineTexts({
  en: {
    headline: ["Haggle for gems.", "Dare one more piece."],
    pitch:
      "Basari and the wooden towers of Bausack, with friends or against bots. No account: send a link and play.",
    playGame: (name: string) => `Play ${name}`,
    towers: "Build a tower",
    games: "Choose a game",
    how: "Play now against bots, or set up a table with friends, house rules or your own wooden set.",
    play: "Play now",
    playLabel: (name: string) => `Play now against bots: ${name}`,
    setUp: "With friends",
    setUpLabel: (name: string) => `With friends or house rules: ${name}`,
    players: (range: string) => `${range} players`,
  },
  fr: {
    headline: ["Marchandez vos pierres.", "Osez une pièce de plus."],
    pitch:
      "Basari et les tours en bois de Bausack, entre amis ou contre des robots. Pas de compte : un lien suffit.",
    playGame: (name: string) => `Jouer à ${name}`,
    towers: "Bâtir une tour",
    games: "Choisissez un jeu",
    how: "Jouez tout de suite contre des robots, ou préparez une table : amis, règles maison, vraies pièces en bois.",
    play: "Jouer",
    playLabel: (name: string) => `Jouer contre des robots : ${name}`,
    setUp: "Entre amis",
    setUpLabel: (name: string) => `Entre amis ou avec des règles maison : ${name}`,
    players: (range: string) => `${range} joueurs`,
  },
});

function playBots(game: GameInfo): Promise<void> {
  return createTable({
    game: game.id,
    players: game.usual_players,
    name: playerName.value || words.guest,
    bots: Array<Level>(game.usual_players - 1).fill("normal"),
  });
}

export function HomePage() {
  const { value: games, error } = useGames();
  useTitle(undefined);
  return (
    <div class="home">
      <Hero games={games ?? []} />
      {games ? (
        <>
          <MyTables games={games} />
          <section>
            <h2>{t.games}</h2>
            <p class="home-how soft">{t.how}</p>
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
          {t.headline[0]} <br />
          {t.headline[1]}
        </h1>
        <p>{t.pitch}</p>
        <div class="button-row" aria-busy={isBusy}>
          {basari && (
            <button class="button gold" onClick={() => run(() => playBots(basari))}>
              {t.playGame(basari.name)}
            </button>
          )}
          {towers && (
            <button class="button primary" onClick={() => run(() => playBots(towers))}>
              {t.towers}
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
          <Icon name="people" /> {t.players(playerRange(game))}
        </span>
        <a href={`rules/${game.id}`} aria-label={words.fact(words.rules, game.name)}>
          <Icon name="book" /> {words.rules}
        </a>
      </p>
      <div class="game-card-actions">
        <button
          class="button primary"
          aria-label={t.playLabel(game.name)}
          aria-busy={isBusy}
          onClick={() => run(() => playBots(game))}
        >
          {t.play}
        </button>
        <a class="button" href={`new/${game.id}`} aria-label={t.setUpLabel(game.name)}>
          {t.setUp}
        </a>
      </div>
      <Problem>{problem}</Problem>
    </li>
  );
}
