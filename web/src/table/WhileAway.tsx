import { useEffect, useState } from "preact/hooks";
import t from "texts:table";
import { lastSeen, noteSeen } from "../lobby/memory";
import type { EventInfo } from "../protocol";
import { Dialog } from "../shared/Dialog";
import { PhraseText } from "../shared/PhraseText";
import type { AtTable } from "./session";

/** At a table that is played by the day, tells a player who comes back what they have missed. */
export function WhileAway({ session, table }: AtTable) {
  const [missed, setMissed] = useState<EventInfo[]>([]);
  useEffect(
    () =>
      session.latest.subscribe((state) => {
        if (!state) return;
        const { number, events } = state.frame;
        if (state.unseen && number > lastSeen(table.id)) setMissed(events.slice(-state.unseen));
        if (state.reset || !document.hidden) noteSeen(table.id, number);
      }),
    [],
  );
  const lines = missed.filter(({ phrase }) => phrase.length > 0);
  if (!lines.length) return null;
  const close = () => setMissed([]);
  return (
    <Dialog title={t("missed")} onClose={close}>
      <div class="log missed" tabIndex={0}>
        {lines.map((event, index) => (
          <p key={index} data-kind={event.kind}>
            <PhraseText phrase={event.phrase} />
          </p>
        ))}
      </div>
      <button class="button primary" onClick={close}>
        {t("missed-close")}
      </button>
    </Dialog>
  );
}
