import { useEffect, useState } from "preact/hooks";
import t from "texts:table";
import type { EventInfo } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { PhraseText } from "../ui/PhraseText";
import type { AtTable } from "./session";

/** At a table that is played by the day, tells a player who comes back what they have missed. */
export function WhileAway({ session }: Pick<AtTable, "session">) {
  const [missed, setMissed] = useState<EventInfo[]>([]);
  useEffect(
    () =>
      session.latest.subscribe((state) => {
        if (!state) return;
        const { number, events } = state.frame;
        // The history entry remembers the last frame that was seen, so a reload repeats nothing.
        const seen = Number(history.state);
        if (state.unseen && number > seen) setMissed(events.slice(-state.unseen));
        if (state.reset || !document.hidden) history.replaceState(number, "");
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
