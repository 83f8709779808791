import { useEffect, useState } from "preact/hooks";
import t from "texts:session";
import { Icon } from "../ui/Icon";
import { Said, useFollowing } from "./Log";
import type { Conversation } from "./conversation";
import "./chat.css";

const LONGEST_LINE = 300;

export function Chat({ chat, canWrite }: { chat: Conversation; canWrite: boolean }) {
  const lines = chat.lines.value;
  const unsent = chat.outbox.lines.value;
  const following = useFollowing(lines.length + unsent.length);
  const [text, setText] = useState("");
  useEffect(() => {
    const markRead = () => document.hidden || chat.markRead();
    if (chat.unread.peek().length) markRead();
    document.addEventListener("visibilitychange", markRead);
    return () => document.removeEventListener("visibilitychange", markRead);
  }, [lines]);

  const say = (event: Event) => {
    event.preventDefault();
    if (text.trim()) chat.outbox.add(text);
    setText("");
  };
  return (
    <section class="chat" aria-label={t("chat")}>
      <div
        class="chat-lines"
        role="log"
        aria-label={t("chat")}
        tabIndex={lines.length + unsent.length ? 0 : undefined}
        {...following}
      >
        {lines.map((line, index) => (
          <p key={index} class={chat.missed.has(line) ? "missed-line" : undefined}>
            <Said line={line} />
          </p>
        ))}
        {unsent.map(({ id, text }) => (
          <p key={id} class="unsent">
            <bdi>{text}</bdi> <small>{t("chat-sending")}</small>
          </p>
        ))}
      </div>
      {canWrite ? (
        <form onSubmit={say}>
          <input
            class="field"
            aria-label={t("chat-say")}
            placeholder={t("chat-say")}
            maxLength={LONGEST_LINE}
            autocomplete="off"
            enterKeyHint="send"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            // Typing must not turn or drop the piece in hand.
            onKeyDown={(event) => event.stopPropagation()}
          />
          <button class="button square" aria-label={t("chat-send")}>
            <Icon name="send" />
          </button>
        </form>
      ) : (
        <p class="soft">{t("chat-seated-only")}</p>
      )}
    </section>
  );
}
