import { signal } from "@preact/signals";
import type { Say } from "../protocol";
import { load, save } from "../shared/storage";

export const RESEND_MS = 3000;
const MOST_KEPT = 50;
/** After these refusals the same line may still get through. */
const PASSING_TROUBLES = ["storage", "busy", "too_fast", "hello_first"];

interface Unsent {
  table: string;
  id: string;
  text: string;
}

function isUnsent(line: Partial<Unsent> | null): line is Unsent {
  return [line?.table, line?.id, line?.text].every((field) => typeof field === "string");
}

function stored(): Unsent[] {
  const lines = load("unsent");
  return Array.isArray(lines) ? (lines as (Partial<Unsent> | null)[]).filter(isUnsent) : [];
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
}

/**
 * The chat lines that the server has not confirmed. They outlast a lost connection and a reload,
 * and are sent one at a time to keep their order. The server says each id once.
 */
export class Outbox {
  readonly lines = signal<Unsent[]>([]);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly table: string,
    private readonly send: (request: Say) => void,
  ) {
    this.lines.value = stored().filter((line) => line.table === table);
  }

  add(text: string): void {
    const line = { table: this.table, id: newId(), text };
    this.lines.value = [...this.lines.peek(), line];
    save("unsent", [...stored(), line].slice(-MOST_KEPT));
    if (this.lines.peek().length === 1) this.sendNext();
  }

  /** The line has been said, or never will be. */
  settle(id: string | null | undefined): void {
    const lines = this.lines.peek();
    const isOther = (line: Unsent) => line.id !== id;
    if (lines.every(isOther)) return;
    this.lines.value = lines.filter(isOther);
    save("unsent", stored().filter(isOther));
    this.sendNext();
  }

  /** Whether the player must be told of this refusal. */
  refused(id: string, code: string): boolean {
    if (PASSING_TROUBLES.includes(code)) return false;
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
