import { useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:towers";
import { seatColour, seatName } from "../../../ui/seats";
import { useTowerGame } from "../game";
import { lengthText } from "../../../lib/lengths";
import { separate } from "./separate";
import type { Viewer } from "./useScene";

/** Labels each tower with its name and height, as near to its foot as the other labels allow. */
export function Tags({ viewer }: { viewer: Viewer }) {
  const { view, table } = useTowerGame();
  const layer = useRef<HTMLDivElement>(null);
  const towerOf = (number: number) => view.towers.find((tower) => tower.number === number);
  const spots = [...viewer.spots.value].filter(([number]) => !view.shared_table || towerOf(number));

  useLayoutEffect(() => {
    const tags = [...layer.current!.children] as HTMLElement[];
    const wanted = tags.map(({ offsetWidth: width, offsetHeight: height }, index) => {
      const [, { x, y }] = spots[index]!;
      return { left: x - width / 2, top: y - 9, width, height };
    });
    separate(wanted, layer.current!.clientWidth).forEach(({ left, top }, index) => {
      tags[index]!.style.translate = `${left}px ${top}px`;
    });
  });

  return (
    <div ref={layer} class="stage-tags" aria-hidden={!view.shared_table}>
      {spots.map(([number, { x, y }]) => {
        const height = towerOf(number)?.height;
        const beside = spots.filter(
          ([other, spot]) => other !== number && Math.abs(spot.y - y) < 16,
        );
        const room = Math.min(190, ...beside.map(([, spot]) => Math.abs(spot.x - x) - 4));
        const colour = view.shared_table ? undefined : seatColour(number - 1);
        return (
          <span
            key={number}
            class={room < 165 ? "stage-tag is-narrow" : "stage-tag"}
            style={{ maxWidth: Math.max(56, room), "--seat": colour }}
          >
            <bdi>{view.shared_table ? t("tower", { number }) : seatName(table, number - 1)}</bdi>
            {Boolean(height) && <b>{lengthText(height!)}</b>}
          </span>
        );
      })}
    </div>
  );
}
