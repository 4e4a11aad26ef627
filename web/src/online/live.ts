import { batch, signal } from "@preact/signals";
import type { ClientMessage, Command, Guest, ServerMessage, Snapshot } from "../wire/api";
import { isPassing, newId, refusalOf } from "./http";
import { loadOutbox, storeOutbox } from "./outbox";

/** A WebSocket that reconnects by itself. */
interface Socket {
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: never) => void) | null;
  send(text: string): unknown;
  reconnect(): void;
  close(): void;
}

type Watch = ClientMessage & { type: "watch_match" | "watch_class" | "watch_lobby" | "watch_history" };

interface Unanswered {
  message: ClientMessage;
  settle?: (answer: ServerMessage) => void;
}

const PING_MS = 10_000;
const RETRY_MS = 1500;
/** Long enough to pass from the lobby to a room on one socket. */
const LINGER_MS = 2000;

/**
 * The tab's one socket. It is open while anything is watched, which is also what tells the server that the
 * guest is present. After a break it watches the same things and sends unanswered commands again.
 */
export class Live {
  /** Undefined until the server has said. */
  readonly guest = signal<Guest | null | undefined>(undefined);
  readonly link = signal<"opening" | "open" | "lost">("opening");

  private socket: Socket | null = null;
  private readonly watches = new Map<Watch, (message: ServerMessage) => void>();
  private readonly unanswered = new Map<string | undefined, Unanswered>(
    loadOutbox().map((message) => [message?.command?.id, { message }]),
  );
  private heard = true;
  private pinging: ReturnType<typeof setInterval> | undefined;
  private closing: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly newSocket: () => Socket) {}

  /** Hands `listen` every message until the returned function is called. The server keeps one watch of each type. */
  watch(watch: Watch, listen: (message: ServerMessage) => void): () => void {
    clearTimeout(this.closing);
    this.watches.set(watch, listen);
    this.socket ??= this.open();
    this.send(watch);
    return () => {
      this.watches.delete(watch);
      if (![...this.watches.keys()].some(({ type }) => type === watch.type)) this.send({ type: `un${watch.type}` });
      if (this.watches.size === 0) this.closing = setTimeout(() => this.close(), LINGER_MS);
    };
  }

  /** Resolves once the command is on the server's disk, however many tries that takes, or throws its refusal. */
  command(match: string, fields: Omit<Command, "id">): Promise<Snapshot> {
    const command = { ...fields, id: newId() };
    const message = { type: "command", match, command };
    return new Promise((resolve, reject) => {
      const settle = ({ snapshot, error }: ServerMessage) =>
        snapshot ? resolve(snapshot) : reject(refusalOf(error ?? { code: "failed", message: "" }));
      this.unanswered.set(command.id, { message, settle });
      this.storeUnanswered();
      this.send(message);
    });
  }

  /** Starts a new socket, as is needed after a change of cookie. */
  reconnect(): void {
    this.socket?.reconnect();
    this.link.value = "opening";
  }

  /** Finds out at once whether the link survived, after the device has slept or changed network. */
  wake(): void {
    if (this.link.peek() === "lost") this.socket?.reconnect();
    else this.send({ type: "ping" });
  }

  private open(): Socket {
    const socket = this.newSocket();
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => {
      this.link.value = "lost";
    };
    // A link can die without closing, and only silence shows it.
    this.pinging = setInterval(() => {
      if (this.link.peek() !== "open") return;
      if (!this.heard) socket.reconnect();
      this.heard = false;
      this.send({ type: "ping" });
    }, PING_MS);
    return socket;
  }

  private close(): void {
    clearInterval(this.pinging);
    if (this.socket) this.socket.onclose = null;
    this.socket?.close();
    this.socket = null;
    this.link.value = "opening";
  }

  /** What cannot be sent now is sent after the next hello. */
  private send(message: ClientMessage): void {
    if (this.link.peek() === "open") this.socket?.send(JSON.stringify(message));
  }

  private receive(message: ServerMessage): void {
    this.heard = true;
    if (message.type === "hello") this.greet(message.session?.guest ?? null);
    else if (message.error && isPassing(message.error)) setTimeout(() => this.retry(message), RETRY_MS);
    else if (message.type === "answer") this.settle(message);
    else for (const listen of [...this.watches.values()]) listen(message);
  }

  private greet(guest: Guest | null): void {
    batch(() => {
      this.guest.value = guest;
      this.link.value = "open";
    });
    for (const watch of this.watches.keys()) this.send(watch);
    for (const { message } of this.unanswered.values()) this.send(message);
  }

  private retry(failure: ServerMessage): void {
    const again =
      failure.type === "answer"
        ? this.unanswered.get(failure.id)?.message
        : [...this.watches.keys()].find(({ type }) => type === failure.request);
    if (again) this.send(again);
  }

  private settle(answer: ServerMessage): void {
    this.unanswered.get(answer.id)?.settle?.(answer);
    this.unanswered.delete(answer.id);
    this.storeUnanswered();
  }

  private storeUnanswered(): void {
    storeOutbox([...this.unanswered.values()].map(({ message }) => message));
  }
}
