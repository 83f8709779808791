import { effect } from "@preact/signals";
import { keepConnected, socketAddress } from "../lib/connection";
import { dropUnsent, listUnsent } from "../player/unsent";
import { Session } from "./session";

/**
 * Joins a table unseen, to send the move and the chat lines that were made there offline.
 * Leaves once they are confirmed, or when the returned function is called.
 */
export function sendLeftovers(table: string): () => void {
  const session = new Session(table, socketAddress(`tables/${table}`));
  const stops = [session.start(), keepConnected(session.connection)];
  const stop = () => stops.forEach((each) => each());
  stops.push(
    effect(() => {
      const isGone = session.connection.status.value === "gone";
      if (isGone) for (const [key] of listUnsent(`table ${table} `)) dropUnsent(key);
      if (!session.unanswered.value && !session.chat.outbox.lines.value.length)
        queueMicrotask(stop);
    }),
  );
  return stop;
}
