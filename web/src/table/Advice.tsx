import { useEffect, useState } from "preact/hooks";
import t from "texts:table";
import { useLoaded } from "../lib/useLoaded";
import type { Hint } from "../protocol";
import { Icon, IconButton } from "../ui/Icon";
import { language } from "../lib/language";
import { PhraseText } from "../ui/PhraseText";
import { RichText } from "../ui/RichText";
import { setting } from "../lib/storage";
import type { AtTable, Session } from "./session";
import { seatViewOf } from "./seatViews";
import "./advice.css";

export const showsTips = setting("tips", true);
/** The ids of the tips that have been read, with spaces between. */
export const tipsRead = setting("tips-read", "");

/** Shows the hint that the player asked for, or else an unread tip about the move to make. */
export function Advice({ session, table }: AtTable) {
  const hint = session.hint.value;
  const ticket = session.ticket.value;
  // With real wood, the board gives its own instructions.
  const hasTips = showsTips.value && table.referee !== "wood";
  return (
    <div class="advice-slot" aria-live="polite">
      {hint ? (
        <HintCard session={session} hint={hint} />
      ) : (
        ticket !== null && hasTips && <TipCard key={ticket} session={session} table={table} />
      )}
    </div>
  );
}

function HintCard({ session, hint }: { session: Session; hint: Hint | "asked" }) {
  const { actions } = session;
  return (
    <div class="advice hint">
      <Icon name="hint" />
      {hint === "asked" ? (
        <p>{t("advice-thinking")}</p>
      ) : (
        <>
          <p>
            {hint.label && (
              <strong>
                <PhraseText phrase={hint.label} />
              </strong>
            )}
            <PhraseText phrase={hint.reason} />
          </p>
          <button
            class="button gold"
            onClick={() =>
              hint.placement ? actions.place(hint.placement) : actions.play(hint.move ?? "")
            }
          >
            {t("advice-play")}
          </button>
        </>
      )}
      <IconButton
        icon="close"
        label={t("advice-close")}
        onClick={() => (session.hint.value = null)}
      />
    </div>
  );
}

function TipCard({ session, table }: AtTable) {
  const [isDismissed, setDismissed] = useState(false);
  const { value: tip } = useLoaded(async () => {
    const { choices } = seatViewOf(session.frames.shown.peek()!, session.holder.peek().seat);
    const verbs = choices.map((choice) => choice.verb);
    // Placing a piece is the only move that has no list of choices.
    if (!verbs.length && table.referee === "physics") verbs.push("place");
    const { tipsFor } = await import("../lib/tips");
    const tips = await tipsFor(table, verbs);
    return tips.find(({ id }) => !tipsRead.peek().split(" ").includes(id));
  }, [language.value]);

  // Each tip is shown once. Making the move counts as having read it.
  const markRead = () => {
    if (tip && !tipsRead.peek().split(" ").includes(tip.id)) tipsRead.value += ` ${tip.id}`;
  };
  useEffect(() => markRead, [tip?.id]);

  if (!tip || isDismissed) return null;
  const dismiss = () => {
    markRead();
    setDismissed(true);
  };
  return (
    <div class="advice tip">
      <p>
        <span class="advice-kind">{t("advice-tip")}</span> <RichText text={tip.text} />
      </p>
      <button class="button" onClick={dismiss}>
        {t("advice-read")}
      </button>
    </div>
  );
}
