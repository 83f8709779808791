import { createContext } from "preact";
import { useContext } from "preact/hooks";
import t from "texts:mentions";
import type { PieceInfo, TableInfo } from "../protocol";
import { Icon } from "./Icon";

/** What names and pictures inside a table or a replay are drawn from. */
export interface TableContextValue {
  table: TableInfo | null;
  pieces: ReadonlyMap<string, PieceInfo>;
}

export const TableContext = createContext<TableContextValue>({ table: null, pieces: new Map() });

export function seatName(table: TableInfo | null, seat: number): string {
  return table?.seats[seat]?.name ?? t("seat", { number: seat + 1 });
}

/** A CSS colour, on which white is readable. */
export function seatColour(seat: number): string {
  return `var(--seat-${seat % 8})`;
}

/** A disc in the seat's colour: an initial, or a robot while a bot plays. Grey when offline. */
export function Avatar({ seat, size }: { seat: number; size?: number }) {
  const { table } = useContext(TableContext);
  const info = table?.seats[seat];
  const isBot = Boolean(info?.bot ?? info?.stand_in) && table?.referee !== "wood";
  const isAway = !isBot && table?.status === "playing" && !info?.connected;
  return (
    <span
      class={isAway ? "avatar away" : "avatar"}
      style={{ "--seat": seatColour(seat), "--size": size && `${size}px` }}
      aria-hidden="true"
    >
      {isBot && <Icon name="bot" />}
      <span>{[...seatName(table, seat)][0]?.toUpperCase()}</span>
    </span>
  );
}

export function SeatName({ seat }: { seat: number }) {
  const { table } = useContext(TableContext);
  return (
    <bdi class="seat-name" translate={false} style={{ "--seat": seatColour(seat) }}>
      {seatName(table, seat)}
    </bdi>
  );
}
