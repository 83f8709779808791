import { signal } from "@preact/signals";
import type { Ping, Reply, Request } from "../protocol";

export const PING_MS = 15_000;
export const SILENCE_MS = 8_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;
/** The codes with which the server closes a socket for good: signed out, and no such table. */
const FINAL_CODES = [4401, 4404];
/** The replies with which the server accepts a hello: a table's, a party's and a player's. */
const GREETINGS = ["table", "party", "changed"];

type Timer = ReturnType<typeof setTimeout>;

/** A socket that opens again, and sends its hello again, whenever it is lost. */
export class Connection<Sent = Request, Heard extends { type: string } = Reply> {
  readonly status = signal<"connecting" | "open" | "lost" | "gone">("connecting");
  private socket: WebSocket | null = null;
  private wasOpened = false;
  private failures = 0;
  /** The next thing to do: ping, give up on a silent socket, or try again. */
  private timer: Timer | undefined;

  constructor(
    private readonly address: string,
    private readonly hello: () => Sent,
    private readonly receive: (reply: Heard) => void,
  ) {}

  open(): void {
    this.close();
    this.wasOpened = true;
    const socket = (this.socket = new WebSocket(this.address));
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.hear(JSON.parse(data) as Heard);
    socket.onclose = ({ code }) => (FINAL_CODES.includes(code) ? this.giveUp() : this.retry());
    this.after(SILENCE_MS, () => this.retry());
  }

  /** Opens a new socket, as a new cookie requires. It does nothing before the first `open`. */
  reopen(): void {
    if (this.wasOpened) this.open();
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** Sends a request. Returns false if the socket is not open. */
  send(request: Sent | Ping): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(request));
    return true;
  }

  /** Finds out now whether the connection works, as after a phone's sleep or a change of network. */
  probe(): void {
    if (this.status.peek() === "gone") return;
    if (!this.socket) this.open();
    else if (this.send({ type: "ping" })) this.after(SILENCE_MS, () => this.retry());
  }

  private hear(reply: Heard): void {
    // Only an accepted hello resets the delay, so a server that refuses is not retried at full speed.
    if (GREETINGS.includes(reply.type)) {
      this.failures = 0;
      this.status.value = "open";
    }
    // Until the hello is accepted, the first timeout keeps running and ends in another try.
    if (this.status.peek() === "open") this.after(PING_MS, () => this.probe());
    this.receive(reply);
  }

  private retry(): void {
    this.close();
    this.status.value = "lost";
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // The random delay spreads out the clients that reconnect after a server restart.
    this.after(wait * (0.5 + Math.random() / 2), () => this.open());
  }

  private giveUp(): void {
    this.close();
    this.status.value = "gone";
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}

/** Returns the address of the socket of an API route, such as "tables/ID". */
export function socketAddress(route: string): string {
  return new URL(`api/${route}/socket`, document.baseURI).href.replace(/^http/, "ws");
}

/**
 * Opens a connection, and probes it whenever the network changes or the page is shown again.
 * Returns a function that closes it.
 */
export function keepConnected(connection: Pick<Connection, "open" | "probe" | "close">) {
  connection.open();
  const listeners = new AbortController();
  const options = { signal: listeners.signal };
  const probe = () => !document.hidden && connection.probe();
  for (const event of ["online", "offline"]) addEventListener(event, probe, options);
  document.addEventListener("visibilitychange", probe, options);
  return () => {
    listeners.abort();
    connection.close();
  };
}
