import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import t from "texts:table";
import type { Connection } from "../lib/connection";
import type { Phrase } from "../protocol";
import { Icon, IconButton } from "../ui/Icon";
import { PhraseText } from "../ui/PhraseText";
import { playSound } from "../lib/sound";
import "./toasts.css";

const REFUSAL_MS = 7000;

/** What the toasts read of the session of a table or a party. */
interface ToastProps {
  session: {
    connection: Pick<Connection, "status">;
    refusal: Signal<Phrase | null>;
    unanswered?: Signal<object | null>;
    handedOver?: Signal<string | null>;
  };
}

export function Offline({ session }: ToastProps) {
  if (session.connection.status.value !== "lost") return null;
  return (
    <p class="toast offline" role="alert">
      <Icon name="globe" />
      <span>
        {t("toast-offline")} {session.unanswered?.value && t("toast-kept")}
      </span>
    </p>
  );
}

/** Shows why the server refused the last request, or that a seat has gone to another player. */
export function Refusal({ session }: ToastProps) {
  const [refusal, name] = [session.refusal.value, session.handedOver?.value ?? null];
  // The message about a lost seat stays until the player dismisses it.
  const phrase = refusal ?? (name === null ? null : [t("toast-handed-over", { name })]);
  const dismiss = () => ((refusal ? session.refusal : session.handedOver!).value = null);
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
