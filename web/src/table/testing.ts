// Stand-ins for the server, for the tests of this folder.

import { vi } from "vitest";
import type { Frame, Reply, Request, SeatView, TableInfo } from "../protocol";

export function seatView(seat: number | null, more: Partial<SeatView> = {}): SeatView {
  return { seat, view: {}, prompt: null, choices: [], ticket: 0, on_behalf: false, ...more };
}

export function frame(number: number, more: Partial<Frame> = {}): Frame {
  const events = [{ kind: "moved", data: {}, phrase: [`move ${number}`] }];
  const sights = [seatView(0, { ticket: number })];
  return { number, to_move: [0], winners: [], over: false, events, sights, ...more };
}

export const TABLE: TableInfo = {
  id: "abc",
  game: "basari",
  family: "basari",
  options: {},
  referee: null,
  status: "playing",
  seats: ["Ada", "Bo"].map((name) => ({
    name,
    bot: null,
    connected: true,
    stand_in: false,
    conceded: false,
  })),
  host: 0,
  winners: [],
  clock_seconds: null,
  rematch: null,
};

export class FakeSocket {
  static readonly OPEN = 1;
  static opened: FakeSocket[] = [];
  readyState = 0;
  sent: Request[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor() {
    FakeSocket.opened.push(this);
  }

  static install(): void {
    FakeSocket.opened = [];
    vi.stubGlobal("WebSocket", FakeSocket);
  }

  static get last(): FakeSocket {
    return FakeSocket.opened.at(-1)!;
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text) as Request);
  }

  close(code = 1006): void {
    this.readyState = 3;
    this.onclose?.({ code });
  }

  reply(reply: Reply): void {
    this.onmessage?.({ data: JSON.stringify(reply) });
  }

  /** Opens, and answers the hello with the table. */
  greet(yours = [0]): void {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    this.reply({ type: "table", table: TABLE, yours });
  }
}
