import t from "texts:lobby";
import { fetchGame, useGame } from "../app/games";
import { useLoaded } from "../app/useLoaded";
import { describeOption, isDefault } from "../lobby/options";
import { clockName, daysName } from "../lobby/labels";
import type { TableInfo } from "../protocol";
import { language } from "../shared/language";
import { hasRealWood } from "../shared/lengths";

/** How this table differs from the usual game, so that nobody sits down to a surprise. */
export function TableFacts({ table }: { table: TableInfo }) {
  const options = useGame(table.game)?.options ?? [];
  const facts = options
    .filter((option) => !isDefault(option, table.options[option.name]))
    .map((option) =>
      t("fact", { name: option.label, value: describeOption(option, table.options[option.name]) }),
    );
  const keys = [table.id, language.value];
  const { value: changes } = useLoaded(
    async () => table.recipe && (await fetchGame(table)).changes,
    keys,
  );
  facts.unshift(...(changes ?? []));
  if (table.clock_seconds)
    facts.unshift(t("fact", { name: t("clock"), value: clockName(table.clock_seconds) }));
  if (table.clock_days)
    facts.unshift(t("fact", { name: t("clock"), value: daysName(table.clock_days) }));
  if (hasRealWood(table)) facts.unshift(t("real-wood"));
  if (!facts.length) return null;
  return (
    <ul class="facts" aria-label={t("house-rules")}>
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
}
