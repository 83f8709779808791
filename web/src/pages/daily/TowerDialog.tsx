import t from "texts:daily";
import shareText from "texts:share";
import { api } from "../../lib/api";
import { lengthText } from "../../lib/lengths";
import { useLoaded } from "../../lib/useLoaded";
import type { Body } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Pending } from "../../ui/Notices";
import { useDailyPoster } from "./Share";

export interface ShownTower {
  day: string;
  table: string;
  name: string;
  height: number;
}

/** Shows a picture of someone else's finished tower, while its replay is still private. */
export function TowerDialog({ tower, onClose }: { tower: ShownTower; onClose: () => void }) {
  const path = `daily/${tower.day}/towers/${tower.table}`;
  const { value: bodies, error } = useLoaded(() => api<Body[]>(path), [path]);
  return (
    <Dialog title={tower.name} onClose={onClose}>
      {bodies ? <Picture tower={tower} bodies={bodies} /> : <Pending error={error} />}
      <p class="help">{t("replay-later")}</p>
    </Dialog>
  );
}

function Picture({ tower: { day, name, height }, bodies }: { tower: ShownTower; bodies: Body[] }) {
  const { value: poster, error } = useDailyPoster(day, bodies, lengthText(height), [name]);
  return (
    <div class="daily-poster daily-other">
      {poster && <img src={poster.url} alt={t("tower-of", { name })} />}
      {error && <p>{shareText("no-picture")}</p>}
    </div>
  );
}
