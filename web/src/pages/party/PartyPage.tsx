import { useEffect, useMemo } from "preact/hooks";
import t from "texts:party-phone";
import { useTitle } from "../../lib/useTitle";
import { useWakeLock } from "../../lib/useWakeLock";
import { Offline, Refusal } from "../../table/Toasts";
import { DeadEnd, Pending } from "../../ui/Notices";
import { Site } from "../../ui/Site";
import { followParty } from "./following";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { PartyTable } from "./PartyTable";
import { usePreload } from "./preload";
import type { PartySession } from "./session";
import { forgetWantedGame, wantedGame } from "./wantedGame";
import "./phone.css";

/** Shows a phone whatever its party is doing: the invitation, the lobby, a game or the podium. */
export function PartyPage({ id }: { id: string }) {
  const session = useMemo(() => followParty(id), [id]);
  const party = session.party.value;
  const isMember = session.yours.value.length > 0;
  usePreload(party);
  // A phone that falls asleep between games would count as away, and miss the next one.
  useWakeLock(isMember && (party?.phase === "choosing" || party?.phase === "result"));
  useEffect(() => {
    const wanted = isMember && wantedGame();
    if (!wanted) return;
    if (!session.isHost.value) forgetWantedGame();
    // The lobby, where the game is set up, is not shown beside a result or the podium.
    else if (party?.phase !== "choosing") session.consider(wanted.game);
  }, [isMember]);
  // Once another game has started, from any device, the one in the address is out of date.
  const firstTable = useMemo(() => party?.last_table, [party === null]);
  useEffect(() => {
    if (party?.last_table !== firstTable) forgetWantedGame();
  }, [party?.last_table]);

  const isGone = session.connection.status.value === "gone";
  return (
    <>
      {party?.table && isMember && !isGone ? (
        <PartyTable key={party.table} session={session} party={party} />
      ) : (
        <OutsideGames session={session} />
      )}
      {!isGone && <Refusal session={session} />}
    </>
  );
}

function OutsideGames({ session }: { session: PartySession }) {
  const party = session.party.value;
  useTitle(t("title"));
  return (
    <Site>
      <Offline session={session} />
      {session.connection.status.value === "gone" ? (
        <DeadEnd title={t("gone")}>{t("gone-why")}</DeadEnd>
      ) : !party ? (
        <Pending />
      ) : session.yours.value.length ? (
        <Lobby key={party.phase} session={session} party={party} />
      ) : (
        <Join session={session} party={party} />
      )}
    </Site>
  );
}
