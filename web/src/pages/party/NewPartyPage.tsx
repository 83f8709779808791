import { useEffect } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:party-phone";
import { useGames } from "../../lib/games";
import { fragmentValue, navigate, path } from "../../lib/router";
import { listed } from "../../lib/texts";
import { useLoaded } from "../../lib/useLoaded";
import { useTask } from "../../lib/useTask";
import { useTitle } from "../../lib/useTitle";
import { refreshProfile, serverTime } from "../../player/profile";
import { prepareToPlay } from "../../player/Warnings";
import type { Profile } from "../../protocol";
import { DeadEnd, Pending, Problem } from "../../ui/Notices";
import { NameForm } from "../../ui/NameForm";
import { Doorstep } from "./Doorstep";
import { openParty } from "./session";

/** A party that was used this recently is probably still going on. */
const TONIGHT_SECONDS = 4 * 3600;

/** Opens a party, for `game` if one is given. A player whose name is known is asked nothing. */
export function NewPartyPage({ game }: { game?: string }) {
  const { value: games, error: noGames } = useGames();
  const { value: player, error } = useLoaded(refreshProfile, []);
  useTitle(t("title"));
  if (!games || player === undefined) return <Pending error={noGames ?? error} />;
  if (game && !games.some(({ id }) => id === game)) return <DeadEnd title={t("no-game")} />;
  return <NewParty game={game} player={player} />;
}

function NewParty({ game, player }: { game?: string; player: Profile | null }) {
  const { isBusy, problem, run } = useTask();
  const code = fragmentValue("v");
  const fragment = game ? `#game=${game}${code ? `&v=${code}` : ""}` : "";
  const enter = (party: string) => navigate(`p/${party}${fragment}`, { replaces: true });
  const open = async (name: string) => {
    const page = path.peek();
    if (!(await prepareToPlay())) return;
    const party = await openParty(name);
    if (path.peek() === page) enter(party);
  };
  const tonight = player?.parties?.find(
    ({ names, at }) => names.length > 1 && serverTime() - at < TONIGHT_SECONDS,
  );
  const opensAtOnce = Boolean(player?.name) && !tonight;
  useEffect(() => void (opensAtOnce && run(() => open(player!.name))), []);

  if (opensAtOnce && !problem) return <Pending />;
  return (
    <Doorstep title={t("title")}>
      {tonight ? (
        <>
          <button class="button primary" onClick={() => enter(tonight.id)}>
            {t("new-continue", { names: listed(tonight.names) })}
          </button>
          <button
            class="button"
            aria-busy={isBusy}
            onClick={() => run(() => open(player!.name || tonight.yours[0]!))}
          >
            {t("new-another")}
          </button>
        </>
      ) : (
        <>
          <p>{t("new-help")}</p>
          <NameForm
            label={lobbyText("your-name")}
            action={t("new-open")}
            initial={player?.name}
            onName={open}
          />
        </>
      )}
      <Problem>{problem}</Problem>
    </Doorstep>
  );
}
