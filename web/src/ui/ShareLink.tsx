import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import t from "texts:share";
import { useLoaded } from "../lib/useLoaded";
import type { Site } from "../protocol";
import { api } from "../lib/api";
import { Icon } from "./Icon";
import "./share.css";

/** A longer link gets no QR code, because its squares would be too small for a camera. */
const LONGEST_IN_CODE = 600;

function isLoopback(address: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
}

/** Returns the site's address for other devices, if the page is open at a more local one. */
async function publicRoot(): Promise<string> {
  const here = document.baseURI;
  if (here.startsWith("https:") && !isLoopback(here)) return here;
  const site = await api<Site>("site").catch(() => null);
  const onNetwork = isLoopback(here) ? site?.lan_url?.replace(/\/?$/, "/") : null;
  return site?.public_url ?? onNetwork ?? here;
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The Clipboard API needs HTTPS, which a home network does not have.
    return document.execCommand("copy");
  }
}

/** Returns the site's address for other devices, once it is known. */
export function usePublicRoot(): string | undefined {
  return useLoaded(publicRoot, []).value;
}

/** Shows a page's address as a QR code and as a link to copy. */
export function ShareLink({ path }: { path: string }) {
  const root = usePublicRoot();
  if (!root) return <div class="share" />;
  const url = root + path;
  return (
    <div class="share">
      {url.length <= LONGEST_IN_CODE && <QrCode text={url} />}
      <LinkField url={url} />
    </div>
  );
}

/** Shows a link, with buttons that copy it and share it. */
export function LinkField({ url }: { url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const isCopied = copied === url;
  return (
    <div class="share-link">
      <div class="share-row">
        <input
          ref={field}
          class="field"
          readOnly
          aria-label={t("link")}
          value={url}
          onFocus={() => field.current?.select()}
        />
        <button
          class="button"
          aria-live="polite"
          onClick={() => void copy(field.current!).then((isDone) => setCopied(isDone ? url : ""))}
        >
          <Icon name={isCopied ? "check" : "link"} />
          {isCopied ? t("copied") : t("copy")}
        </button>
        {"share" in navigator && (
          // Closing the share sheet rejects the promise, which is not an error.
          <button
            class="button square"
            aria-label={t("share")}
            // eslint-disable-next-line chiche/oldest-browsers -- offered only where it exists
            onClick={() => void navigator.share({ url, title: document.title }).catch(() => {})}
          >
            <Icon name="send" />
          </button>
        )}
      </div>
      {isLoopback(url) && (
        <p class="soft">
          {t("local")} <code>./play --lan</code>
        </p>
      )}
    </div>
  );
}

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: "M" }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("code")}
      shape-rendering="crispEdges"
    >
      <path d={squares.join("")} />
    </svg>
  );
}
