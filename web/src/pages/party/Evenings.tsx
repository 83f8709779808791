import { useEffect, useState } from "preact/hooks";
import t from "texts:party-phone";
import resultText from "texts:result";
import { api } from "../../lib/api";
import { useGames } from "../../lib/games";
import { dateText } from "../../lib/labels";
import { useTask } from "../../lib/useTask";
import type { Evening, PartyGame, PartyInfo } from "../../protocol";
import { GamePicture } from "../../ui/art/GamePicture";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notices";
import { BestTower } from "./BestTower";
import { namesOf } from "./members";
import { Podium, winnersLine } from "./Podium";
import { Standings } from "./Standings";

interface AtEvening {
  party: PartyInfo;
  evening: Evening;
}

/** Lists the finished games of an evening, with their winners and their replays. */
export function GameResults({ party, evening }: AtEvening) {
  const games = useGames().value ?? [];
  return (
    <ol class="game-results">
      {evening.games
        .filter(({ status }) => status === "over")
        .map((game) => (
          <li key={game.table}>
            <GamePicture game={game.game} />
            <bdi>{game.variant ?? games.find(({ id }) => id === game.game)?.name ?? game.game}</bdi>
            <span class="soft">{outcomeOf(party, game)}</span>
            {!game.is_gone && (
              <a class="button quiet" href={`replay/${game.table}`}>
                <Icon name="play" /> {resultText("replay")}
              </a>
            )}
          </li>
        ))}
    </ol>
  );
}

function outcomeOf(party: PartyInfo, { seats }: PartyGame): string {
  const winners = seats.filter(({ won }) => won);
  const people = winners.flatMap(({ member }) => member ?? []);
  if (!people.length) return winners.length ? t("bot-won") : resultText("nobody");
  return t("won", { names: namesOf(party, people), points: winners[0]!.points });
}

/** Lists a party's earlier evenings. Each opens with its podium, its score and its games. */
export function EarlierEvenings({ party }: { party: PartyInfo }) {
  const [evenings, setEvenings] = useState<Evening[]>([]);
  const [opened, setOpened] = useState<Evening>();
  const { isBusy, problem, run } = useTask();
  const loadBefore = (number: number, newer: Evening[]) =>
    run(async () => {
      const older = await api<Evening[]>(`parties/${party.id}/evenings?before=${number}`);
      setEvenings([...newer, ...older]);
    });
  useEffect(() => loadBefore(party.evening.number, []), [party.evening.number]);
  const oldest = evenings.at(-1)?.number ?? 1;
  const dateOf = (evening: Evening) => dateText(evening.games[0]!.at);
  return (
    <section class="panel">
      <h2>{t("earlier")}</h2>
      <div class="menu">
        {evenings.map((evening) => (
          <button key={evening.number} class="button quiet" onClick={() => setOpened(evening)}>
            <Icon name="crown" />
            <span>
              {dateOf(evening)} <small class="soft">{winnersLine(evening)}</small>
            </span>
          </button>
        ))}
      </div>
      {oldest > 1 && (
        <button class="button" aria-busy={isBusy} onClick={() => loadBefore(oldest, evenings)}>
          {t("earlier-more")}
        </button>
      )}
      <Problem>{problem}</Problem>
      {opened && (
        <Dialog title={dateOf(opened)} onClose={() => setOpened(undefined)}>
          <div class="lobby-column">
            <Podium party={party} evening={opened} />
            <Standings party={party} evening={opened} />
            <GameResults party={party} evening={opened} />
            {opened.best_tower && <BestTower party={party} evening={opened} isShared />}
          </div>
        </Dialog>
      )}
    </section>
  );
}
