// Bringing a profile to this browser, and taking it away from this one or from the others.

import { dropTokens, playerName } from "../lobby/memory";
import type { Done } from "../protocol";
import { api } from "../shared/api";
import { forgetVariants } from "../workshop/kept";
import { newToken, readLink, writeLink } from "./link";
import { dropLink, exchange, inTurn, switchTo, wasRevoked } from "./profile";

/** With `merges`, all that this browser had is added. Otherwise it is put aside until sign-out. */
export function openLink(token: string, merges: boolean): Promise<void> {
  return inTurn(async () => {
    await exchange();
    const own = readLink();
    if (own && own.token !== token && !merges) {
      switchTo({ token, earlier: [own.token, ...own.earlier.filter((each) => each !== token)] });
    } else if (own?.token !== token) {
      if (own) await api<Done>("profile/merge", { token: own.token }, { token });
      // The name that counts as agreed gives way to the profile's.
      writeLink({ token, name: own?.name ?? playerName.peek(), earlier: own?.earlier ?? [] });
    }
    wasRevoked.value = false;
    await exchange();
  });
}

export function revokeLink(): Promise<void> {
  return inTurn(async () => {
    await exchange();
    const link = readLink();
    if (!link) return;
    const next = newToken();
    writeLink({ ...link, next });
    await api<Done>("profile/link", { token: next }, { token: link.token });
    writeLink({ ...link, token: next, next: undefined });
    dropTokens();
    await exchange();
  });
}

/** The profile stays on the server unless `deletes`, and its link still opens it. */
export function signOut(deletes: boolean): Promise<void> {
  return inTurn(async () => {
    await exchange();
    const link = readLink();
    if (!link) return;
    if (deletes) {
      await api<Done>("profile", undefined, { token: link.token, method: "DELETE" });
      forgetVariants(Infinity);
    }
    dropLink(link);
    await exchange();
  });
}
