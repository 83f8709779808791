import { useRef, useState } from "preact/hooks";
import t from "texts:daily";
import type { Loaded } from "../../lib/useLoaded";
import type { Body, PieceInfo } from "../../protocol";
import { api } from "../../lib/api";
import { dayText } from "../../lib/labels";
import { Icon } from "../../ui/Icon";
import { SharePicture, usePoster, useShareSheet, type Poster } from "../poster/SharePicture";

export const DAILY_ADDRESS = new URL("daily", document.baseURI).href;

/** Draws the picture of a try at the tower of the day. */
export function useDailyPoster(
  day: string,
  bodies: Body[],
  title: string,
  lines: string[],
): Loaded<Poster> {
  const heading = `${t("title")} · ${dayText(day)}`;
  const caption = { heading, title, lines, address: DAILY_ADDRESS };
  return usePoster(`chiche-${day}.png`, caption, async () => [
    bodies,
    await api<PieceInfo[]>("pieces"),
  ]);
}

export function ShareButtons({ text, poster }: { text: string; poster: Poster | undefined }) {
  const [copy, setCopy] = useState<{ text: string; isDone: boolean }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const shareText = useShareSheet({ text });
  const copyText = async () => setCopy({ text, isDone: await copied(field.current!) });
  const isCopied = copy?.isDone && copy.text === text;
  return (
    <div class="daily-share">
      <div class="button-row">
        {shareText ? (
          <button class="button primary" onClick={shareText}>
            <Icon name="send" /> {t("share-text")}
          </button>
        ) : (
          <button class="button primary" aria-live="polite" onClick={() => void copyText()}>
            <Icon name={isCopied ? "check" : "file"} /> {t(isCopied ? "copied" : "copy-text")}
          </button>
        )}
        <SharePicture poster={poster} />
      </div>
      <textarea
        ref={field}
        class={copy ? "field" : "visually-hidden"}
        readOnly
        rows={5}
        aria-label={t("text")}
        tabIndex={copy ? 0 : -1}
        value={text}
      />
      <p class="help">{t("share-help")}</p>
    </div>
  );
}

async function copied(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain http has no other way to the clipboard.
    field.select();
    return document.execCommand("copy");
  }
}
