import { useEffect } from "preact/hooks";
import t from "texts:table";
import { Icon, IconButton } from "../shared/Icon";
import { PhraseText } from "../shared/PhraseText";
import { playSound } from "../shared/sound";
import type { Session } from "./session";
import "./toasts.css";

const REFUSAL_MS = 7000;

export function Offline({ session }: { session: Session }) {
  if (session.connection.status.value !== "lost") return null;
  return (
    <p class="toast offline" role="alert">
      <Icon name="globe" />
      <span>
        {t("toast-offline")} {session.unanswered.value && t("toast-kept")}
      </span>
    </p>
  );
}

/** Why the table refused the last thing asked of it. */
export function Refusal({ session }: { session: Session }) {
  const phrase = session.refusal.value;
  const dismiss = () => (session.refusal.value = null);
  useEffect(() => {
    if (!phrase) return;
    playSound("refused");
    const timer = setTimeout(dismiss, REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [phrase]);
  if (!phrase) return null;
  return (
    <div class="toast refusal">
      <p role="alert">
        <PhraseText phrase={phrase} />
      </p>
      <IconButton icon="close" label={t("toast-dismiss")} onClick={dismiss} />
    </div>
  );
}
