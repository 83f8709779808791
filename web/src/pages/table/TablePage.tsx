import { useEffect, useMemo } from "preact/hooks";
import t from "texts:table";
import { DeadEnd, Pending } from "../../ui/Notices";
import { fragmentChanges, fragmentValue, navigate } from "../../lib/router";
import { PhraseText } from "../../ui/PhraseText";
import { Site } from "../../ui/Site";
import { keepConnected, socketAddress } from "../../lib/connection";
import { playerApi, playerId, profile } from "../../player/profile";
import { prepareToPlay } from "../../player/Warnings";
import { seatTokens } from "../../table/seatTokens";
import { LiveGame, type PartyParts } from "./LiveGame";
import { Session } from "../../table/session";
import { Offline, Refusal } from "../../table/Toasts";
import { OpenSeats } from "./OpenSeats";

/** Takes the seats that a seat link hands over, and then removes their tokens from the address. */
async function takeSeats(table: string): Promise<void> {
  const tokens = fragmentValue("seat")?.match(/[\w-]{16,64}/g);
  if (!tokens || !(await prepareToPlay())) return;
  if (playerId.peek()) await playerApi("profile/seats", { table, tokens });
  else seatTokens.unshift(...tokens);
  history.replaceState(null, "", location.pathname);
}

function useSession(id: string): Session {
  const session = useMemo(() => new Session(id, socketAddress(`tables/${id}`)), [id]);
  useEffect(() => session.start(), [session]);
  useEffect(() => {
    // The seats are taken first, so that their new owner is never shown as a spectator.
    const connected = takeSeats(id)
      .catch((error: Error) => (session.refusal.value = [error.message]))
      .then(() => keepConnected(session.connection));
    return () => void connected.then((disconnect) => disconnect());
  }, [session, fragmentChanges.value]);
  return session;
}

/** Sends a member of a party from its present table, as linked by a notice, to the party's page. */
function useOwnParty(table: string, isAtParty: boolean): void {
  const party = profile.value?.tables.find(({ id }) => id === table)?.party;
  useEffect(() => {
    // A seat link in the address must be used first.
    if (party && !isAtParty && !fragmentValue("seat")) navigate(`p/${party}`, { replaces: true });
  }, [party, profile.value]);
}

/** Shows a table. On a party's page, `party` has what the party adds to it. */
export function TablePage({ id, party }: { id: string; party?: PartyParts }) {
  const session = useSession(id);
  useOwnParty(id, party !== undefined);
  const table = session.table.value;
  if (session.connection.status.value === "gone") {
    return (
      <Site>
        {session.isPrivate.value ? (
          <DeadEnd title={t("page-private")}>
            <PhraseText phrase={session.refusal.value ?? []} />
          </DeadEnd>
        ) : (
          <DeadEnd title={t("page-gone")}>{t("page-why")}</DeadEnd>
        )}
      </Site>
    );
  }
  if (table && session.latest.value)
    return <LiveGame session={session} table={table} party={party} />;
  return (
    <>
      <Offline session={session} />
      <Refusal session={session} />
      {table?.status === "waiting" ? (
        <Site>
          <OpenSeats session={session} table={table} />
        </Site>
      ) : (
        <Pending />
      )}
    </>
  );
}
