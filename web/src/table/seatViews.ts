import type { Frame, SeatView } from "../protocol";

export function seatViewOf(frame: Frame, seat: number | null): SeatView {
  return frame.sights.find((seatView) => seatView.seat === seat) ?? frame.sights[0]!;
}

/** Returns the ticket with which `seat` may move, or null if it cannot move from this device. */
export function ticketOf(frame: Frame | null, seat: number | null): number | null {
  if (!frame || seat === null || frame.over || !frame.to_move.includes(seat)) return null;
  return frame.sights.find((seatView) => seatView.seat === seat)?.ticket ?? null;
}

/** The seat that the screen shows, and on a shared device, whether its secrets may be shown. */
export interface Holder {
  seat: number | null;
  /** Whether the seat must move and has a secret, but its player has not lifted the cover yet. */
  isCovered: boolean;
  /** The move for which the cover was lifted. Secrets are shown for that move only. */
  lifted: { ticket: number; frame: number } | null;
}

export const NOBODY: Holder = { seat: null, isCovered: false, lifted: null };

/** Picks the seat to show, preferring one that must move. `players` are the seats with a person. */
export function nextHolder(holder: Holder, frame: Frame, players: number[]): Holder {
  const own = frame.sights.filter((seatView) => !seatView.on_behalf);
  const due = frame.sights.filter(
    ({ seat, on_behalf }) =>
      ticketOf(frame, seat) !== null && (on_behalf || players.includes(seat!)),
  );
  const isHolder = (seatView: SeatView) => seatView.seat === holder.seat;
  const next = due.find(isHolder) ?? due[0] ?? own.find(isHolder) ?? own[0] ?? frame.sights[0]!;
  const { seat } = next;
  if (!next.is_secret || !due.includes(next)) return { seat, isCovered: false, lifted: null };

  const { lifted } = holder;
  const movesAgain = lifted?.frame === frame.number - 1 && frame.to_move.length === 1;
  const keepsDevice = isHolder(next) && (lifted?.ticket === next.ticket || movesAgain);
  return keepsDevice ? uncovered(seat, frame) : { seat, isCovered: true, lifted: null };
}

/** Returns the holder after `seat` has lifted the cover for its move in `frame`. */
export function uncovered(seat: number | null, frame: Frame): Holder {
  const lifted = { ticket: seatViewOf(frame, seat).ticket, frame: frame.number };
  return { seat, isCovered: false, lifted };
}

/** Returns the view to draw. A shared device gets the public view, unless its cover was lifted. */
export function viewFor({ seat, lifted }: Holder, frame: Frame): SeatView["view"] {
  const { view } = seatViewOf(frame, seat);
  return lifted && lifted.ticket === ticketOf(frame, seat) ? view : (frame.public_view ?? view);
}
