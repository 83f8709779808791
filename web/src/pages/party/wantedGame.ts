// "With friends" on a game or a variant passes it to the party in the address: #game=ID&v=CODE.

import { fragmentValue } from "../../lib/router";
import type { Variant, VariantForm } from "../../protocol";
import { fetchForm, openCode } from "../workshop/requests";

/** A game that the host has picked. For a variant, `open` fetches its rules. */
export interface Picked {
  game: string;
  open: () => Promise<VariantForm>;
}

export function pickedGame(game: string, variant?: Variant | null): Picked {
  return { game, open: () => fetchForm(variant ?? { game }) };
}

/** Returns the game that the address asks for, if any. */
export function wantedGame(): Picked | null {
  const [game, code] = [fragmentValue("game"), fragmentValue("v")];
  if (!game) return null;
  return code ? { game, open: () => openCode(code) } : pickedGame(game);
}

export function forgetWantedGame(): void {
  history.replaceState(null, "", location.pathname);
}
