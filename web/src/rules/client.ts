// The page's side of the worker that holds the rules and the engine.

import { reloadIfUpgraded } from "../offline/version";
import type { Imported, Request, Snapshot } from "../wire/bridge";
import type { Layout } from "../wire/diagram";
import type { GameRecord } from "../wire/game";
import type { Reply } from "../wire/worker";
import type { FromWorker, Program, ToWorker } from "./protocol";
import { Refused, refusedWith } from "./refusal";

declare const WORKER_URL: string;

/** The limit of one record, checked here too so that a huge file is never read. */
const MAX_FILE_BYTES = 16 << 20;

/**
 * A worker that leaves a call unanswered for this many seconds is stuck. They are counted one by one,
 * and only once it is ready, so that neither a sleeping tab nor a slow download uses them up.
 */
const DEADLINE_SECONDS = 15;

/** The formats of other programs in which a game can be written. */
export type Format = "pgn" | "kif" | "sgf";

/** Once its signal is aborted a call rejects, whatever the worker goes on to answer. */
export interface Rules {
  /** Opens the game at `index` of a file, and lists them all. A refused game resolves too, with its `error`. */
  read(file: File, index: number, signal: AbortSignal): Promise<Imported>;
  write(record: GameRecord, format: Format, signal: AbortSignal): Promise<string>;
  replay(record: GameRecord, signal: AbortSignal): Promise<Snapshot>;
  play(record: GameRecord, action: string, signal: AbortSignal): Promise<Snapshot>;
  choose(record: GameRecord, level: number, signal: AbortSignal): Promise<string>;
  layout(record: GameRecord, signal: AbortSignal): Promise<Layout>;
}

export class WorkerRules implements Rules {
  private worker: Worker | null = null;
  private ready = false;
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: Reply) => void>();

  constructor(
    private readonly newWorker: () => Worker,
    private readonly onFailedStart?: () => void,
  ) {}

  async read(file: File, index: number, signal: AbortSignal): Promise<Imported> {
    return this.call("read", await bytesOf(file, `${file.name}\0${index}\0`), signal);
  }

  /** Opens a file of one record, which is yet to be checked. Only the arcade has this method. */
  async record(file: File, signal: AbortSignal): Promise<GameRecord> {
    return this.call("record", await bytesOf(file), signal);
  }

  write(record: GameRecord, format: Format, signal: AbortSignal): Promise<string> {
    return this.callOn("write", { record, format }, signal);
  }

  replay(record: GameRecord, signal: AbortSignal): Promise<Snapshot> {
    return this.callOn("replay", { record }, signal);
  }

  play(record: GameRecord, action: string, signal: AbortSignal): Promise<Snapshot> {
    return this.callOn("play", { record, action }, signal);
  }

  choose(record: GameRecord, level: number, signal: AbortSignal): Promise<string> {
    return this.callOn("choose", { record, level }, signal);
  }

  layout(record: GameRecord, signal: AbortSignal): Promise<Layout> {
    return this.callOn("layout", { record }, signal);
  }

  /** Calls a method that one game has to itself. */
  ask<Result>(method: string, argument: unknown, signal: AbortSignal): Promise<Result> {
    return this.call(method, encode(argument), signal);
  }

  /** The same, as a function. Once its signal is aborted it rejects, whatever the worker goes on to answer. */
  method<Argument, Result>(name: string): (argument: Argument, signal: AbortSignal) => Promise<Result> {
    return (argument, signal) => this.ask(name, argument, signal);
  }

  private callOn<Result>(method: string, request: Request, signal: AbortSignal): Promise<Result> {
    return this.call(method, encode(request), signal, request.record?.game);
  }

  private call<Result>(method: string, argument: Uint8Array, signal: AbortSignal, game?: string): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const id = ++this.lastId;
      let seconds = 0;
      const clock = setInterval(() => {
        if (this.ready && ++seconds >= DEADLINE_SECONDS) this.stop("rules_stuck");
      }, 1000);
      const forget = () => {
        clearInterval(clock);
        this.waiting.delete(id);
        signal.removeEventListener("abort", cancel);
      };
      const cancel = () => {
        forget();
        this.send({ type: "cancel", id });
        reject(signal.reason);
      };
      signal.addEventListener("abort", cancel);
      this.waiting.set(id, ({ result, error }) => {
        forget();
        if (error) reject(new Refused(error, game));
        else resolve(result as Result);
      });
      this.send({ type: "call", id, method, argument });
    });
  }

  private send(message: ToWorker): void {
    this.worker ??= this.start();
    this.worker.postMessage(message);
  }

  private start(): Worker {
    const worker = this.newWorker();
    worker.onerror = () => this.stop("rules_stopped");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "ready") this.ready = true;
      else if (data.type === "stopped") this.stop("rules_stopped");
      else this.waiting.get(data.id)?.(JSON.parse(data.json));
    };
    return worker;
  }

  /** Fails what was waiting. The next call starts a new worker, which needs no state. */
  private stop(code: "rules_stopped" | "rules_stuck"): void {
    if (!this.ready) this.onFailedStart?.();
    this.worker?.terminate();
    this.worker = null;
    this.ready = false;
    for (const settle of this.waiting.values()) settle({ error: { code, message: "", index: null } });
  }
}

async function bytesOf(file: File, heading = ""): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) throw refusedWith("too_large");
  return new Uint8Array(await new Blob([heading, file]).arrayBuffer());
}

function encode(argument: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(argument));
}

/** The client of a worker that starts with the first call. */
function connect(program: Program): WorkerRules {
  return new WorkerRules(() => new Worker(WORKER_URL, { name: program }), reloadIfUpgraded);
}

/** Serves gomoku, Go, chess and shogi. */
export const rules = connect("rules");

/** Serves Minpentai, Tessera, Critters and the season. */
export const arcade = connect("arcade");
