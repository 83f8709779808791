import { useEffect, useRef } from "preact/hooks";
import t from "texts:table";
import { ChoiceBar } from "../ui/ChoiceBar";
import { Avatar, seatName } from "../ui/seats";
import type { BoardProps } from "./board";
import "./generic.css";

/** Shows the view and the moves of a game that has no board of its own, such as a plug-in. */
export default function GenericBoard(props: BoardProps<Record<string, unknown>>) {
  const { table, view, frame, toMove, choices, hint, actions, onShown } = props;
  useEffect(onShown, [frame]);
  const [bySeat, common] = useSplitView(view, table.seats.length);
  return (
    <div class="generic">
      <section class="generic-position" aria-label={t("generic-position")} tabIndex={0}>
        <ul class="generic-seats">
          {table.seats.map((_, seat) => (
            <li key={seat} class={toMove.includes(seat) ? "panel due" : "panel"}>
              <Avatar seat={seat} />
              <bdi>{seatName(table, seat)}</bdi>
              {toMove.includes(seat) && (
                <small class="visually-hidden">{t("generic-to-move")}</small>
              )}
              {bySeat.length > 0 && (
                <Value
                  value={Object.fromEntries(
                    bySeat.map(([name, items]) => [name, (items as unknown[])[seat]]),
                  )}
                />
              )}
            </li>
          ))}
        </ul>
        <div class="generic-view">
          {common.length > 0 && <Value value={Object.fromEntries(common)} />}
        </div>
      </section>
      <ChoiceBar choices={choices} onPlay={actions.play} hinted={hint?.move} />
    </div>
  );
}

/** Splits a view into the lists that have always had one item for each seat, and the rest. */
function useSplitView(view: Record<string, unknown>, seats: number) {
  const common = useRef(new Set<string>()).current;
  const entries = Object.entries(view);
  for (const [name, value] of entries) {
    if (!Array.isArray(value) || value.length !== seats) common.add(name);
  }
  return [
    entries.filter(([name]) => !common.has(name)),
    entries.filter(([name]) => common.has(name)),
  ] as const;
}

function Value({ value }: { value: unknown }) {
  if (typeof value === "boolean") return <>{value ? t("generic-yes") : t("generic-no")}</>;
  if (typeof value === "number" || (typeof value === "string" && value)) return <>{value}</>;
  if (!value || !Object.keys(value).length) return <>–</>;
  if (Array.isArray(value)) {
    return (
      <ol class={value.some(Array.isArray) ? "rows" : ""}>
        {value.map((item: unknown, index) => (
          <li key={index}>
            <Value value={item} />
          </li>
        ))}
      </ol>
    );
  }
  return (
    <dl>
      {Object.entries(value as Record<string, unknown>).map(([name, item]) => (
        <div key={name}>
          <dt>{name.replaceAll("_", " ")}</dt>
          <dd>
            <Value value={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
