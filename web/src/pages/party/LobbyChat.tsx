import { useEffect, useRef, useState } from "preact/hooks";
import t from "texts:session";
import type { ChatLine } from "../../protocol";
import { Chat } from "../../table/Chat";
import type { Conversation } from "../../table/conversation";
import { Said } from "../../table/Log";
import { Icon } from "../../ui/Icon";

const TOAST_MS = 8000;

/** Shows the party's chat. While that is out of sight, each new line also shows as a toast. */
export function LobbyChat({ chat }: { chat: Conversation }) {
  const panel = useRef<HTMLElement>(null);
  const [said, setSaid] = useState<ChatLine | null>(null);
  useEffect(
    () =>
      chat.unread.subscribe((lines) => {
        const box = panel.current?.getBoundingClientRect();
        const isInSight = box && box.top >= 0 && box.bottom <= innerHeight + box.height / 2;
        if (lines.length && !isInSight) setSaid(lines.at(-1)!);
      }),
    [chat],
  );
  useEffect(() => {
    const timer = setTimeout(() => setSaid(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [said]);
  const goToChat = () => {
    setSaid(null);
    panel.current?.scrollIntoView({ block: "center" });
  };
  return (
    <section class="panel" ref={panel}>
      <h2>{t("chat")}</h2>
      <Chat chat={chat} canWrite />
      {said && (
        <button class="toast said" onClick={goToChat}>
          <Icon name="chat" />
          <span>
            <Said line={said} />
          </span>
        </button>
      )}
    </section>
  );
}
