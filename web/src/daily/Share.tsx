import { useEffect, useRef, useState } from "preact/hooks";
import t from "texts:daily";
import { useLoaded, type Loaded } from "../app/useLoaded";
import type { DailyResults, PieceInfo } from "../protocol";
import { api } from "../shared/api";
import { Icon } from "../shared/Icon";
import type { Caption } from "./poster";

interface Poster {
  file: File;
  url: string;
}

/** It is made ahead, since a browser lets a page share only right after a tap. */
export function usePoster({ day, tower }: DailyResults, caption: Caption): Loaded<Poster> {
  const { value: poster, error } = useLoaded(async () => {
    const [{ drawPoster }, pieces] = await Promise.all([
      import("./poster"),
      api<PieceInfo[]>("pieces"),
    ]);
    const png = await drawPoster(tower?.bodies ?? [], pieces, caption);
    const file = new File([png], `chiche-${day}.png`, { type: png.type });
    return { file, url: URL.createObjectURL(file) };
  }, [JSON.stringify(caption)]);
  useEffect(() => () => poster && URL.revokeObjectURL(poster.url), [poster]);
  return { value: poster, error };
}

/** Hands `data` to the system's share sheet, if there is one that takes it. */
function sharerOf(data: ShareData): (() => Promise<boolean>) | null {
  /* eslint-disable chiche/oldest-browsers -- used only where it exists */
  if (!("canShare" in navigator && navigator.canShare(data))) return null;
  // Closing the sheet rejects the promise, and is no failure.
  const isClosed = (error: Error) => error.name === "AbortError";
  return () => navigator.share(data).then(() => true, isClosed);
  /* eslint-enable chiche/oldest-browsers */
}

export function ShareButtons({ text, poster }: { text: string; poster: Poster | undefined }) {
  const [isBroken, setBroken] = useState(false);
  const [copy, setCopy] = useState<{ text: string; isDone: boolean }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const shareText = !isBroken && sharerOf({ text });
  const sharePicture = !isBroken && poster && sharerOf({ files: [poster.file] });
  const send = (share: () => Promise<boolean>) => void share().then((ok) => setBroken(!ok));
  const copyText = async () => setCopy({ text, isDone: await copied(field.current!) });
  const isCopied = copy?.isDone && copy.text === text;
  return (
    <div class="daily-share">
      <div class="button-row">
        {shareText ? (
          <button class="button primary" onClick={() => send(shareText)}>
            <Icon name="send" /> {t("share-text")}
          </button>
        ) : (
          <button class="button primary" aria-live="polite" onClick={() => void copyText()}>
            <Icon name={isCopied ? "check" : "file"} /> {t(isCopied ? "copied" : "copy-text")}
          </button>
        )}
        {sharePicture ? (
          <button class="button" onClick={() => send(sharePicture)}>
            <Icon name="send" /> {t("share-picture")}
          </button>
        ) : (
          <a class="button" href={poster?.url} download={poster?.file.name} aria-disabled={!poster}>
            <Icon name="download" /> {t("save-picture")}
          </a>
        )}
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
