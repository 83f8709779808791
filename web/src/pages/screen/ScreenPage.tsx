import { useEffect, useMemo, useState } from "preact/hooks";
import t from "texts:screen";
import { useTitle } from "../../lib/useTitle";
import { useWakeLock } from "../../lib/useWakeLock";
import { Offline } from "../../table/Toasts";
import { DeadEnd, Pending } from "../../ui/Notices";
import { PhraseText } from "../../ui/PhraseText";
import { usePreload } from "../party/preload";
import { PartySession } from "../party/session";
import { BetweenGames } from "./BetweenGames";
import { Magnified } from "./Magnified";
import { ScreenTable } from "./ScreenTable";
import "./screen.css";

/** Shows a party to a whole room. It follows the party by itself, and holds no seat. */
export function ScreenPage({ id }: { id: string }) {
  const session = useMemo(() => new PartySession(id, { isScreen: true }), [id]);
  useEffect(() => session.start(), [session]);
  const party = session.party.value;
  const refusal = session.refusal.value;
  // This is the table whose result has been shown for long enough.
  const [seen, setSeen] = useState<string | null>(null);
  // With real wood, an undo can take a finished game up again.
  if (seen && party?.phase === "playing") setSeen(null);
  const table = party?.table === seen ? null : party?.table;
  usePreload(party);
  useWakeLock(true);
  useTitle(t("title"));
  return (
    <Magnified>
      {session.connection.status.value === "gone" ? (
        <DeadEnd title={t("gone")} />
      ) : !party ? (
        <>
          <Pending />
          {refusal && <PhraseText phrase={refusal} />}
        </>
      ) : table ? (
        <ScreenTable key={table} id={table} party={party} onSeen={() => setSeen(table)} />
      ) : (
        <BetweenGames party={party} />
      )}
      <Offline session={session} />
    </Magnified>
  );
}
