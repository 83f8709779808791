import { signal } from "@preact/signals";
import type { Chat, ChatLine, Say } from "../protocol";
import { Outbox } from "./outbox";

/** Holds the chat of a table or a party: its lines, which are unread, and which are unsent. */
export class Conversation {
  readonly lines = signal<ChatLine[]>([]);
  readonly unread = signal<ChatLine[]>([]);
  /** The lines that came while the player was away. They stay marked once they are read. */
  missed = new Set<ChatLine>();
  readonly outbox: Outbox;

  /** `place` is "table ID" or "party ID". `onRead` is called when the player has seen the lines. */
  constructor(
    place: string,
    send: (request: Say) => void,
    private readonly onRead?: () => void,
  ) {
    this.outbox = new Outbox(place, send);
  }

  markRead(): void {
    this.unread.value = [];
    this.onRead?.();
  }

  receive({ lines, reset, unread }: Chat): void {
    this.lines.value = reset ? lines : [...this.lines.peek(), ...lines];
    if (!reset) this.unread.value = [...this.unread.peek(), ...lines];
    else if (unread) this.unread.value = lines.slice(-unread);
    if (reset) this.missed = new Set(this.unread.peek());
    for (const line of lines) this.outbox.settle(line.id);
    if (reset) this.outbox.sendNext();
  }
}
