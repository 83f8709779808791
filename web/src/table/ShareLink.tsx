import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import t from "texts:share";
import { useLoaded } from "../app/useLoaded";
import type { Site } from "../protocol";
import { api } from "../shared/api";
import { Icon } from "../shared/Icon";
import "./share.css";

/** A longer link makes squares too small for a camera. */
const LONGEST_IN_CODE = 600;

function isLoopback(address: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
}

/** The site's address as other devices know it. */
async function publicRoot(): Promise<string> {
  if (!isLoopback(document.baseURI)) return document.baseURI;
  const site = await api<Site>("site").catch(() => null);
  return site?.lan_url?.replace(/\/?$/, "/") ?? document.baseURI;
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain http, as on a home network, has no other way to the clipboard.
    return document.execCommand("copy");
  }
}

/** A page of this site, as a QR code and as a link to copy. */
export function ShareLink({ path }: { path: string }) {
  const root = useLoaded(publicRoot, []).value;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  if (!root) return <div class="share" />;
  const url = root + path;
  const isCopied = copied === url;
  return (
    <div class="share">
      {url.length <= LONGEST_IN_CODE && <QrCode text={url} />}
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
          // Closing the system's sheet rejects the promise, and is no error.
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

function QrCode({ text }: { text: string }) {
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
