import { effect } from "@preact/signals";
import { navigate, path } from "../../lib/router";
import { departures } from "../../player/profile";
import { PartySession } from "./session";

let followed: PartySession | undefined;

/**
 * Returns the session of the party whose page is open. It stays open while the player watches a
 * replay, so that they still count as present, and it brings them back when a game starts.
 */
export function followParty(id: string): PartySession {
  if (followed?.id === id) return followed;
  const session = (followed = new PartySession(id));
  const [page, player] = [path.peek(), departures.peek()];
  const close = session.start();
  let lastTable: string | null | undefined;
  const stop = effect(() => {
    const table = session.party.value?.last_table;
    const isAtReplay = path.value.startsWith("replay/");
    if (departures.value !== player || !(path.value === page || isAtReplay)) {
      if (followed === session) followed = undefined;
      close();
      stop();
    } else if (isAtReplay && table !== lastTable && session.yours.peek().length) {
      navigate(page);
    }
    lastTable = table;
  });
  return session;
}
