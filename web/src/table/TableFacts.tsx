import t from "texts:lobby";
import { api } from "../lib/api";
import { useGame } from "../lib/games";
import { useLoaded } from "../lib/useLoaded";
import { rulesAt } from "../lib/rulebook";
import { describeOption } from "../ui/describeOption";
import { clockName, daysName } from "../lib/labels";
import type { GameInfo, TableInfo } from "../protocol";
import { language } from "../lib/language";
import { hasRealWood } from "../lib/lengths";

/** Lists how this table differs from the usual game. */
export function TableFacts({ table }: { table: TableInfo }) {
  const options = useGame(table.game)?.options ?? [];
  const { value: game } = useLoaded(
    () => api<GameInfo>("game", rulesAt(table)),
    [table.id, language.value],
  );
  const facts = options
    .filter(({ name }) => game?.changed_options?.includes(name))
    .map((option) => {
      const value = describeOption(table.game, option, table.options[option.name]);
      return t("fact", { name: option.label, value });
    });
  facts.unshift(...(game?.changes ?? []));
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
