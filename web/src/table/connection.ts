import { signal } from "@preact/signals";
import type { Ping, Reply, Request } from "../protocol";

export const PING_MS = 15_000;
export const SILENCE_MS = 8_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;
const NO_TABLE = 4404;

type Timer = ReturnType<typeof setTimeout>;

/** A socket to a table or a puzzle that opens again, and says hello again, whenever it is lost. */
export class Connection<Sent = Request, Heard extends { type: string } = Reply> {
  readonly status = signal<"connecting" | "open" | "lost" | "gone">("connecting");
  private socket: WebSocket | null = null;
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
    const socket = (this.socket = new WebSocket(this.address));
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.hear(JSON.parse(data) as Heard);
    socket.onclose = ({ code }) => (code === NO_TABLE ? this.giveUp() : this.retry());
    this.after(SILENCE_MS, () => this.retry());
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** False if there is no connection to send it on. */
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
    // A server that only refuses and closes must not be called back at full speed.
    if (reply.type === "table") {
      this.failures = 0;
      this.status.value = "open";
    }
    // Until the hello is accepted, the wait for the table runs on and ends in another try.
    if (this.status.peek() === "open") this.after(PING_MS, () => this.probe());
    this.receive(reply);
  }

  private retry(): void {
    this.close();
    this.status.value = "lost";
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Everyone loses a restarted server at once, and should not come back at once.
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
