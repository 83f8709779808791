import { useGame } from "../app/games";
import { describeOption, isDefault } from "../lobby/options";
import { clockName, words } from "../lobby/words";
import type { TableInfo } from "../protocol";

/** How this table differs from the usual game, so that nobody sits down to a surprise. */
export function TableFacts({ table }: { table: TableInfo }) {
  const options = useGame(table.game)?.options ?? [];
  const facts = options
    .filter((option) => !isDefault(option, table.options[option.name]))
    .map((option) => words.fact(option.label, describeOption(option, table.options[option.name])));
  if (table.clock_seconds) facts.unshift(words.fact(words.clock, clockName(table.clock_seconds)));
  if (table.referee === "reported") facts.unshift(words.realWood);
  if (!facts.length) return null;
  return (
    <ul class="facts" aria-label={words.houseRules}>
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
}
