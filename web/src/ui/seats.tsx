import { createContext } from "preact";
import { useContext } from "preact/hooks";
import t from "texts:mentions";
import type { PieceInfo, TableInfo } from "../protocol";
import { Icon } from "./Icon";

/** The table and its pieces, from which components take names and pictures. */
export interface TableContextValue {
  table: TableInfo | null;
  pieces: ReadonlyMap<string, PieceInfo>;
}

export const TableContext = createContext<TableContextValue>({ table: null, pieces: new Map() });

export function seatName(table: TableInfo | null, seat: number): string {
  return table?.seats[seat]?.name ?? t("seat", { number: seat + 1 });
}

/** Returns a seat's CSS colour, on which white text is readable. */
export function seatColour(seat: number): string {
  return `var(--seat-${seat % 8})`;
}

/**
 * Draws a disc in the seat's colour, with an initial or a robot. It is grey while the player is
 * offline.
 */
export function Avatar({ seat, size }: { seat: number; size?: number }) {
  const { table } = useContext(TableContext);
  const info = table?.seats[seat];
  // No bot takes over from someone who leaves real wood, or gives up the tower of the day.
  const isBot = Boolean(info?.bot ?? info?.stand_in) && table?.referee !== "wood" && !table?.day;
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
