import { useEffect, useState } from "preact/hooks";
import { profile, refreshProfile } from "../../player/profile";
import type { TableInfo } from "../../protocol";

/** Holds the seat under review. It is the player's own, or else a person's, until another is chosen. */
export function useSeat(table: TableInfo): [number, (seat: number) => void] {
  const [chosen, choose] = useState<number>();
  const player = profile.value;
  const yours = player?.tables.find(({ id }) => id === table.id)?.yours;
  useEffect(() => {
    // The profile may have been read before this table was opened. A failure leaves the fallback.
    if (player && table.id && !yours) refreshProfile().catch(() => {});
  }, []);
  const names = yours ?? [player?.name];
  const own = table.seats.findIndex(({ name }) => names.includes(name!));
  const person = table.seats.findIndex(({ bot }) => !bot);
  return [chosen ?? (own >= 0 ? own : Math.max(0, person)), choose];
}
