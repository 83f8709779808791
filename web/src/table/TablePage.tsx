import { useEffect, useMemo } from "preact/hooks";
import t from "texts:table";
import { DeadEnd, Pending } from "../app/Notices";
import { fragmentValue } from "../app/router";
import { Site } from "../app/Site";
import { remember } from "../lobby/memory";
import { LiveGame } from "./LiveGame";
import { Session } from "./session";
import { Offline, Refusal } from "./Toasts";
import { WaitingRoom } from "./WaitingRoom";

/** Takes the seats that came with the link, and leaves an address that is safe to share. */
function takeSeats(id: string): boolean {
  // Chat programs glue punctuation to links, so only what looks like a token is taken.
  const tokens = fragmentValue("seat")?.match(/[\w-]{16,64}/g);
  if (!tokens) return false;
  remember(id, tokens);
  history.replaceState(null, "", location.pathname);
  return true;
}

function useSession(id: string): Session {
  const session = useMemo(() => {
    const address = new URL(`api/tables/${id}/socket`, document.baseURI);
    return new Session(id, address.href.replace(/^http/, "ws"));
  }, [id]);

  useEffect(() => {
    takeSeats(id);
    const stop = session.start();
    const listeners = new AbortController();
    const { signal } = listeners;
    const probe = () => !document.hidden && session.connection.probe();
    addEventListener("online", probe, { signal });
    addEventListener("offline", probe, { signal });
    document.addEventListener("visibilitychange", probe, { signal });
    addEventListener("hashchange", () => takeSeats(id) && session.connection.open(), { signal });
    return () => {
      listeners.abort();
      stop();
    };
  }, [session]);
  return session;
}

export function TablePage({ id }: { id: string }) {
  const session = useSession(id);
  const table = session.table.value;
  if (session.connection.status.value === "gone") {
    return (
      <Site>
        <DeadEnd title={t("page-gone")}>{t("page-why")}</DeadEnd>
      </Site>
    );
  }
  if (table && session.latest.value) return <LiveGame session={session} table={table} />;
  return (
    <>
      <Offline session={session} />
      {!table && <Refusal session={session} />}
      {table?.status === "waiting" ? (
        <Site>
          <WaitingRoom session={session} table={table} />
        </Site>
      ) : (
        <Pending />
      )}
    </>
  );
}
