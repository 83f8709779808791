import { signal } from "@preact/signals";
import type { Say } from "../protocol";
import { newId } from "../lib/ids";
import { dropUnsent, keepUnsent, listUnsent } from "../player/unsent";

export const RESEND_MS = 3000;
/** After these refusals the same line may still get through. */
const TEMPORARY_REFUSALS = ["storage", "busy", "too_fast", "hello_first"];

interface Unsent {
  /** The line's key in storage. Keys sort in the order in which the lines were written. */
  key: string;
  id: string;
  text: string;
}

/**
 * The chat lines that the server has not confirmed. They outlast a lost connection and a reload,
 * and are sent one at a time to keep their order. The server ignores an id that it has seen.
 */
export class Outbox {
  readonly lines = signal<Unsent[]>([]);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly place: string,
    private readonly send: (request: Say) => void,
  ) {
    this.lines.value = listUnsent<Unsent>(`${place} line `).flatMap(([key, { id, text }]) =>
      typeof id === "string" && typeof text === "string" ? { key, id, text } : [],
    );
  }

  add(text: string): void {
    const key = `${this.place} line ${Date.now()} ${1000 + this.lines.peek().length}`;
    const line = { key, id: newId(), text };
    this.lines.value = [...this.lines.peek(), line];
    keepUnsent(key, line);
    if (this.lines.peek().length === 1) this.sendNext();
  }

  /** Forgets a line that the server has accepted or refused for good, and sends the next. */
  settle(id: string | null | undefined): void {
    const line = this.lines.peek().find((each) => each.id === id);
    if (!line) return;
    this.lines.value = this.lines.peek().filter((each) => each !== line);
    dropUnsent(line.key);
    this.sendNext();
  }

  /** Handles the refusal of a line, and returns whether the player must be told of it. */
  refused(id: string, code: string): boolean {
    if (TEMPORARY_REFUSALS.includes(code)) return false;
    this.settle(id);
    return code !== "stale";
  }

  sendNext(): void {
    this.stop();
    const [line] = this.lines.peek();
    if (!line) return;
    this.send({ type: "say", id: line.id, text: line.text });
    this.timer = setTimeout(() => this.sendNext(), RESEND_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
