import { useLoaded, type Loaded } from "../../lib/useLoaded";
import { draftOf, type Draft } from "../../player/drafts";
import { newId } from "../../lib/ids";
import { playerApi, profile } from "../../player/profile";
import type { KeptVariant, Variant } from "../../protocol";

/** Returns the player's variants as the server has them. A deleted one has no `variant`. */
export async function fetchMyVariants(): Promise<KeptVariant[]> {
  return profile.peek() ? playerApi<KeptVariant[]>("profile/variants") : [];
}

/** Returns the player's variants, and loads them again whenever one changes on any device. */
export function useMyVariants(): Loaded<KeptVariant[]> {
  return useLoaded(fetchMyVariants, [JSON.stringify(profile.value?.variants)]);
}

/** Adds a variant to the player's own, and returns its draft once the server has been asked. */
export async function addVariant(variant: Variant): Promise<Draft<"variant">> {
  const draft = draftOf("variant", newId(), 0);
  draft.save(variant);
  await draft.send();
  return draft;
}
