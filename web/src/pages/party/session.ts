import { batch, computed, signal } from "@preact/signals";
import { api } from "../../lib/api";
import { spendClick } from "../../lib/clicks";
import { Connection, keepConnected, socketAddress } from "../../lib/connection";
import { language } from "../../lib/language";
import { arrivals } from "../../player/profile";
import { prepareToPlay } from "../../player/Warnings";
import type * as Wire from "../../protocol";
import { Conversation } from "../../table/conversation";
import { playerToken } from "../../table/seatTokens";

/** Holds the state of one party as this page knows it, and sends the player's commands. */
export class PartySession {
  readonly connection: Connection<Wire.PartyRequest, Wire.PartyReply>;
  readonly chat: Conversation;
  readonly party = signal<Wire.PartyInfo | null>(null);
  /** The ids of the members who use this device. */
  readonly yours = signal<string[]>([]);
  readonly isHost = computed(() => this.yours.value.includes(this.party.value?.host ?? ""));
  /** Why the server refused the socket or a chat line. */
  readonly refusal = signal<Wire.Phrase | null>(null);
  /** Whether the host has removed everyone who was on this device. */
  readonly wasRemoved = signal(false);
  private lastYours: string[] = [];
  private readonly isScreen: boolean;

  constructor(
    readonly id: string,
    { isScreen = false } = {},
  ) {
    this.isScreen = isScreen;
    this.connection = new Connection(
      socketAddress(`parties/${id}`),
      () => this.hello(),
      (reply) => batch(() => this.receive(reply)),
    );
    this.chat = new Conversation(`${isScreen ? "screen" : "party"} ${id}`, (line) =>
      this.connection.send(line),
    );
  }

  /** Opens the socket, and returns a function that closes it. */
  start(): () => void {
    const arrivalsSeen = arrivals.peek();
    const greet = () => this.connection.send(this.hello());
    const stops = [
      keepConnected(this.connection),
      language.subscribe(greet),
      playerToken.subscribe(greet),
      // Only a new socket carries the cookie of a browser that has just signed in.
      arrivals.subscribe((count) => count !== arrivalsSeen && this.connection.reopen()),
    ];
    return () => {
      for (const stop of stops) stop();
      this.chat.outbox.stop();
    };
  }

  /** Sends a command, and throws an ApiError if it is refused. Its effect comes by the socket. */
  async command(command: Wire.PartyCommand): Promise<void> {
    spendClick();
    await post(`parties/${this.id}/commands`, command);
  }

  /** Tells the other devices which game the host is looking at. */
  consider(game: string | undefined, variant?: Wire.Variant): void {
    // This is only a hint, and the game can be started without it.
    this.command({ type: "consider", game, variant }).catch(() => {});
  }

  /** Adds a person on this device. With `returns`, they replace the absent member of that name. */
  async join(name: string, returns = false): Promise<void> {
    if (await prepareToPlay()) await enter(`parties/${this.id}/members`, { name, returns });
  }

  private hello(): Wire.PartyHello {
    const profile = playerToken.peek();
    return { type: "hello", language: language.peek(), profile, screen: this.isScreen };
  }

  private receive(reply: Wire.PartyReply): void {
    if (reply.type === "party") {
      this.receiveParty(reply);
    } else if (reply.type === "chat") {
      this.chat.receive(reply);
    } else if (reply.type === "error") {
      const { line_id, code, phrase } = reply;
      if (!line_id || this.chat.outbox.refused(line_id, code)) this.refusal.value = phrase;
    }
  }

  private receiveParty({ party, yours }: Wire.PartyState): void {
    if (yours.length) this.lastYours = yours;
    const isRemoved = ({ id, status }: Wire.MemberInfo) =>
      status === "removed" && this.lastYours.includes(id);
    this.wasRemoved.value = !yours.length && party.members.some(isRemoved);
    this.party.value = party;
    this.yours.value = yours;
  }
}

/** The props of the components that show a party to a phone. */
export interface AtParty {
  session: PartySession;
  party: Wire.PartyInfo;
}

/** Opens a party and returns its id. Without the host's `name`, the first to join is the host. */
export async function openParty(name?: string): Promise<string> {
  return (await enter("parties", { name })).party;
}

async function enter(path: string, request: Wire.NewParty | Wire.NewMember): Promise<Wire.Joined> {
  const joined = await post<Wire.Joined>(path, request);
  playerToken.value ??= joined.token;
  return joined;
}

function post<Answer>(path: string, body: object): Promise<Answer> {
  return api<Answer>(path, body, { token: playerToken.peek() ?? undefined });
}
