import t from "texts:undo";
import { Dialog } from "../ui/Dialog";
import { PhraseText } from "../ui/PhraseText";
import { seatName } from "../ui/seats";
import { listed } from "../lib/texts";
import type { AtTable } from "./session";

/** Lines about the table, not the game, which an undo leaves in the log. */
const KEPT = /^(seat_|undo|stand_in_plays)/;
/** With the `wood` referee, a concession is an entry like any other. */
const CONCESSIONS = ["seat_conceded", "seat_put_out"];

/** Says what an undo would take back, before it is asked for and to those who must agree. */
export function UndoDialog({ session, table }: AtTable) {
  const undo = session.latest.value?.undo;
  if (!undo) return null;
  const yours = session.yours.value;
  const asker = undo.asked_by;
  const mustDecide = undo.deciders.some((seat) => yours.includes(seat));
  const isInvolved =
    asker === null ? session.isUndoOpen.value : mustDecide || yours.includes(asker);
  if (!isInvolved) return null;

  const name = seatName(table, undo.seat);
  const others = undo.deciders.filter((seat) => !yours.includes(seat));
  const names = listed(others.map((seat) => seatName(table, seat)));
  const log = session.frames.log.value;
  const going = log
    .slice(log.length - undo.events)
    .filter(
      ({ kind }) => !KEPT.test(kind) || (table.referee === "wood" && CONCESSIONS.includes(kind)),
    );
  const isWaiting = asker !== null && !mustDecide;
  const decline = () => (asker === null ? (session.isUndoOpen.value = false) : session.undo(false));

  let yes = t("undo");
  if (asker !== null) yes = t("agree");
  else if (others.length) yes = t("ask", { names });
  else if (mustDecide && yours.length > 1)
    yes = t("undo-as", { name: listed(undo.deciders.map((seat) => seatName(table, seat))) });

  return (
    <Dialog title={t("title")} onClose={decline}>
      <p>
        {asker === null || isWaiting
          ? t("entry-of", { name })
          : t("asked", { asker: seatName(table, asker), name })}
      </p>
      <ul class="undo-list" tabIndex={0}>
        {going.length === 0 && <li>{t("secret")}</li>}
        {going.map((event, index) => (
          <li key={index}>
            <PhraseText phrase={event.phrase} />
          </li>
        ))}
      </ul>
      <p role="status">{isWaiting ? t("waiting", { names }) : t("put-back")}</p>
      <div class="button-row">
        {!isWaiting && (
          <button class="button primary" onClick={() => session.undo(true)}>
            {yes}
          </button>
        )}
        <button class="button" onClick={decline}>
          {isWaiting ? t("withdraw") : t("keep")}
        </button>
      </div>
    </Dialog>
  );
}
