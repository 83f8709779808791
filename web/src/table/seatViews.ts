import type { Frame, SeatView } from "../protocol";

export function seatViewOf(frame: Frame, seat: number | null): SeatView {
  return frame.sights.find((seatView) => seatView.seat === seat) ?? frame.sights[0]!;
}

/** The ticket with which `seat` may move in this frame, or null if it may not move from here. */
export function ticketOf(frame: Frame | null, seat: number | null): number | null {
  if (!frame || seat === null || frame.over || !frame.to_move.includes(seat)) return null;
  return frame.sights.find((seatView) => seatView.seat === seat)?.ticket ?? null;
}

/** Whose eyes the screen is for, and whether it is covered until that player has the device. */
export interface Holder {
  seat: number | null;
  isCovered: boolean;
  /** The seats asked to move at the same time as others, which is always done in secret. */
  choosing: number[];
}

export const NOBODY: Holder = { seat: null, isCovered: false, choosing: [] };

/** Hands the screen to a seat of this device that must move. `players` are those with a person. */
export function nextHolder(holder: Holder, frame: Frame, players: number[]): Holder {
  const choosing = frame.to_move.filter(
    (seat) => frame.to_move.length > 1 || holder.choosing.includes(seat),
  );
  const own = frame.sights.filter((seatView) => !seatView.on_behalf);
  const due = frame.sights.filter(
    ({ seat, on_behalf }) =>
      ticketOf(frame, seat) !== null && (on_behalf || players.includes(seat!)),
  );
  const isHolder = (seatView: SeatView) => seatView.seat === holder.seat;
  const next = due.find(isHolder) ?? due[0] ?? own.find(isHolder) ?? own[0]!;

  const views = new Set(own.length > 1 ? own.map((seatView) => JSON.stringify(seatView.view)) : []);
  const hasSecrets = views.size > 1 || choosing.includes(next.seat!);
  const isNewcomer = !isHolder(next) || holder.isCovered;
  const startsChoosing = choosing.includes(next.seat!) && !holder.choosing.includes(next.seat!);
  const isShared = players.length > 1 && !next.on_behalf && !frame.over;
  return {
    seat: next.seat,
    isCovered: isShared && hasSecrets && (isNewcomer || startsChoosing),
    choosing,
  };
}
