import t from "texts:party";
import type { PartyInfo } from "../../protocol";
import { LinkField, QrCode, usePublicRoot } from "../../ui/ShareLink";
import "./party.css";

/** Shows the three ways into a party: a QR code, a short code and, except on a TV, the link. */
export function PartyInvitation({ party, isScreen }: { party: PartyInfo; isScreen?: boolean }) {
  const root = usePublicRoot();
  if (!root) return <div class="party-invitation" />;
  const url = `${root}p/${party.id}`;
  return (
    <div class="party-invitation">
      <QrCode text={url} />
      {party.code ? (
        <p>
          {t("invite-scan")} <b>{root.replace(/^\w+:\/\/|\/$/g, "")}</b> {t("invite-type")}
          <span class="party-code">
            {party.code.slice(0, 3)} {party.code.slice(3)}
          </span>
        </p>
      ) : (
        <p>{party.is_open ? t("invite-scan-only") : t("door-is-closed")}</p>
      )}
      {!isScreen && <LinkField url={url} />}
      {!isScreen && !root.startsWith("https:") && <FarAway />}
    </div>
  );
}

/** Tells the host of a server on a home network how to reach a friend outside it. */
function FarAway() {
  return (
    <details class="far-away help">
      <summary>{t("far-away")}</summary>
      <p>{t("far-away-help")}</p>
      <pre>
        cloudflared tunnel --url http://127.0.0.1:{location.port || 80}
        {"\n"}./play --public-url https://….trycloudflare.com
      </pre>
      <p>
        {t("far-away-more")} <code>docs/hosting.md</code>
      </p>
    </details>
  );
}
