// Of two versions of a variant, this browser's and the server's, the later one stays.

import { signal } from "@preact/signals";
import type { Done, KeptVariant } from "../protocol";
import { api, ApiError } from "../shared/api";
import { takeVariants, variantTimes, versionOf } from "../workshop/kept";

/** Why the server last refused a variant, which is then in this browser alone. */
export const variantProblem = signal<string | null>(null);

/** `known` has the time of each of the server's versions, and is brought up to date. */
export async function exchangeVariants(
  token: string,
  known: Record<string, number>,
): Promise<void> {
  const own = variantTimes();
  if (Object.entries(known).some(([id, at]) => at > (own[id] ?? 0))) {
    takeVariants(await api<KeptVariant[]>("profile/variants", undefined, { token }));
  }
  const newer = Object.keys(own).filter((id) => own[id]! > (known[id] ?? 0));
  // Deletions go first, as they make room.
  const versions = newer.flatMap((id) => versionOf(id) ?? []);
  versions.sort((one, other) => Number(Boolean(one.variant)) - Number(Boolean(other.variant)));
  let problem = null;
  for (const version of versions) {
    try {
      await api<Done>("profile/variants", version, { token });
      known[version.id] = version.at;
    } catch (error) {
      if (!(error instanceof ApiError && [400, 413].includes(error.status))) throw error;
      problem = error.message;
    }
  }
  variantProblem.value = problem;
}
