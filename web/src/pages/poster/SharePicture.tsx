import { useEffect, useState } from "preact/hooks";
import t from "texts:share";
import { useLoaded, type Loaded } from "../../lib/useLoaded";
import type { Body, PieceInfo } from "../../protocol";
import { Icon } from "../../ui/Icon";
import type { Caption } from "./poster";

export interface Poster {
  file: File;
  url: string;
}

/** Draws a tower's picture in advance, since a browser lets a page share only right after a tap. */
export function usePoster(
  fileName: string,
  caption: Caption,
  fetchTower: () => Promise<[Body[], PieceInfo[]]>,
): Loaded<Poster> {
  const { value: poster, error } = useLoaded(async () => {
    const [{ drawPoster }, [bodies, pieces]] = await Promise.all([
      import("./poster"),
      fetchTower(),
    ]);
    const png = await drawPoster(bodies, pieces, caption);
    const file = new File([png], fileName, { type: png.type });
    return { file, url: URL.createObjectURL(file) };
  }, [JSON.stringify(caption)]);
  useEffect(() => () => poster && URL.revokeObjectURL(poster.url), [poster]);
  return { value: poster, error };
}

/**
 * Returns a function that opens the system's share sheet with `data`. It returns null if no sheet
 * accepts the data, and once the sheet has failed.
 */
export function useShareSheet(data: ShareData | undefined): (() => void) | null {
  const [isBroken, setBroken] = useState(false);
  /* eslint-disable chiche/oldest-browsers -- used only where it exists */
  if (!data || isBroken || !("canShare" in navigator && navigator.canShare(data))) return null;
  // Closing the sheet rejects the promise, but is not a failure.
  return () => void navigator.share(data).catch(({ name }) => setBroken(name !== "AbortError"));
  /* eslint-enable chiche/oldest-browsers */
}

/** Shows a button that shares a poster or, where the browser cannot, saves it. */
export function SharePicture({ poster }: { poster: Poster | undefined }) {
  const share = useShareSheet(poster && { files: [poster.file] });
  return share ? (
    <button class="button" onClick={share}>
      <Icon name="send" /> {t("share-picture")}
    </button>
  ) : (
    <a class="button" href={poster?.url} download={poster?.file.name} aria-disabled={!poster}>
      <Icon name="download" /> {t("save-picture")}
    </a>
  );
}
