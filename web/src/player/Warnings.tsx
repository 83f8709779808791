import { signal } from "@preact/signals";
import t from "texts:player";
import type { ApiError } from "../lib/api";
import { path } from "../lib/router";
import { Dialog } from "../ui/Dialog";
import { ensurePlayer, wasSignedOut } from "./profile";

/** While the warning about cookies is shown, this takes the player's answer. */
const answerWarning = signal<((playsAnyway: boolean) => void) | null>(null);
let playsWithoutCookies = false;

/**
 * Makes sure, before a game, that the server will remember this browser. If the browser refuses
 * cookies, the player is warned once. Returns whether to go on with the game.
 */
export async function prepareToPlay(): Promise<boolean> {
  if (playsWithoutCookies) return true;
  try {
    await ensurePlayer();
    return true;
  } catch (error) {
    if ((error as ApiError).code !== "no_cookies") throw error;
    playsWithoutCookies = await new Promise((answer) => (answerWarning.value = answer));
    answerWarning.value = null;
    return playsWithoutCookies;
  }
}

/** Says, over any page, that this browser refuses cookies or has been signed out. */
export function PlayerWarnings() {
  const answer = answerWarning.value;
  if (answer) {
    return (
      <Dialog title={t("no-cookies-title")} onClose={() => answer(false)}>
        <p>{t("no-cookies")}</p>
        <p>{t("no-cookies-game")}</p>
        <button class="button primary" onClick={() => answer(true)}>
          {t("play-anyway")}
        </button>
      </Dialog>
    );
  }
  // The page You has its own line for this.
  if (!wasSignedOut.value || path.value === "you") return null;
  const close = () => (wasSignedOut.value = false);
  return (
    <Dialog title={t("signed-out-title")} onClose={close}>
      <p>{t("signed-out")}</p>
      <a class="button primary" href="you">
        {t("paste-link")}
      </a>
    </Dialog>
  );
}
