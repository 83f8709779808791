import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "texts:party-phone";
import { gamesFor, seatsFor, suits } from "../../lib/choosing";
import { useGames } from "../../lib/games";
import type { GameInfo, PartyInfo, Variant } from "../../protocol";
import { GamePicture } from "../../ui/art/GamePicture";
import { GameFacts, Suggested } from "../../ui/GameFacts";
import { Lazy, Pending } from "../../ui/Notices";
import { useMyVariants } from "../workshop/myVariants";
import { fetchForm } from "../workshop/requests";
import { pickedGame, type Picked } from "./wantedGame";

interface GameListProps {
  party: PartyInfo;
  onPick: (picked: Picked) => void;
}

/** Lists the games that suit those present, with a suggestion first, and on request all the others. */
export function GameList({ party, onPick }: GameListProps) {
  const { value: games, error } = useGames();
  const [showsAll, setShowsAll] = useState(false);
  if (!games) return <Pending error={error} />;
  const people = party.queue.length;
  const played = party.evening.games.map(({ game }) => game);
  const suitable = gamesFor(games, people, played);
  const misfit = (game: GameInfo) => Math.abs(seatsFor(game.players, people) - people);
  const others = games.filter((game) => !suits(game, people)).sort((a, b) => misfit(a) - misfit(b));
  const shown = showsAll || !suitable.length ? [...suitable, ...others] : suitable;
  return (
    <>
      <ul class="game-list">
        {shown.map((game) => (
          <Row
            key={game.id}
            game={game.id}
            name={game.name}
            line={game.tagline}
            onClick={() => onPick(pickedGame(game.id))}
          >
            <GameFacts game={game} people={people} />
            {game === suitable[0] && <Suggested />}
            {!suits(game, people) && <small>{misfitText(game, people)}</small>}
          </Row>
        ))}
      </ul>
      {showsAll ? (
        <Variants games={games} onPick={onPick} />
      ) : (
        <button class="button" onClick={() => setShowsAll(true)}>
          {t("all-games")}
        </button>
      )}
    </>
  );
}

function misfitText(game: GameInfo, people: number): string {
  const spare = seatsFor(game.players, people) - people;
  return spare > 0 ? t("needs-bots", { count: spare }) : t("some-wait", { count: -spare });
}

/** Lists the host's own variants, and then the workshop's examples. */
function Variants({ games, onPick }: { games: GameInfo[]; onPick: GameListProps["onPick"] }) {
  const mine = useMyVariants().value?.flatMap(({ variant }) => variant ?? []) ?? [];
  const row = ({ game, name, about }: Variant, read: () => Promise<Variant>) => (
    <Row
      game={game}
      name={name ?? games.find(({ id }) => id === game)?.name ?? game}
      line={about}
      onClick={() => onPick({ game, open: () => read().then(fetchForm) })}
    />
  );
  return (
    <>
      <h3>{t("variants")}</h3>
      <Lazy load={() => import("../workshop/examples")}>
        {({ examples }) => (
          <ul class="game-list">
            {mine.map((variant) => row(variant, () => Promise.resolve(variant)))}
            {examples().map(({ summary, read }) => row(summary, read))}
          </ul>
        )}
      </Lazy>
    </>
  );
}

interface RowProps {
  game: string;
  name: string;
  line?: string | null;
  onClick: () => void;
  children?: ComponentChildren;
}

function Row({ game, name, line, onClick, children }: RowProps) {
  return (
    <li>
      <button onClick={onClick}>
        <GamePicture game={game} />
        <span>
          <strong>
            <bdi>{name}</bdi>
          </strong>
          <bdi>{line}</bdi>
          <span class="game-list-facts">{children}</span>
        </span>
      </button>
    </li>
  );
}
