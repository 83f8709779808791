import { useState } from "preact/hooks";
import t from "texts:lobby";
import { dateText } from "../../lib/labels";
import { isolated } from "../../lib/texts";
import type { PartySummary } from "../../protocol";
import { Icon } from "../../ui/Icon";

const FEW = 2;

/** Lists the player's parties, the most recently used first. */
export function MyParties({ parties }: { parties: PartySummary[] }) {
  const [showsAll, setShowsAll] = useState(false);
  if (!parties.length) return null;
  return (
    <section class="my-parties" translate={false}>
      <h2>{t("my-parties")}</h2>
      {!showsAll && parties.length > FEW && (
        <button class="button quiet" onClick={() => setShowsAll(true)}>
          {t("my-tables-all", { count: parties.length })}
        </button>
      )}
      <ul>
        {parties.slice(0, showsAll ? undefined : FEW).map(({ id, names, at }) => (
          <li key={id}>
            <a class="panel" href={`p/${id}`}>
              <Icon name="people" />
              <strong>
                {names.length > 1 ? names.map(isolated).join(", ") : t("my-parties-alone")}
              </strong>
              <span class="soft">{dateText(at)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
