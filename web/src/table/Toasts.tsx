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
  const [refusal, name] = [session.refusal.value, session.revoked.value];
  // A lost seat is told of until that is dismissed.
  const phrase = refusal ?? (name === null ? null : [t("toast-revoked", { name })]);
  const dismiss = () => ((refusal ? session.refusal : session.revoked).value = null);
  useEffect(() => {
    if (!refusal) return;
    playSound("refused");
    const timer = setTimeout(dismiss, REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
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
