// Runs the Go program that the worker is named for, off the page's thread. See internal/bridge/worker for the other side.
import "go-runtime";
import { policyFetcher } from "./policies";
import type { FromWorker, Program, ToWorker } from "./protocol";

declare const WASM_URLS: Record<Program, string>;
declare const POLICY_URLS: Record<string, string>;
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
declare function tabletopeCall(id: number, method: string, argument: Uint8Array, reply: (json: string) => void): void;
declare function tabletopeCancel(id: number): void;

Object.assign(globalThis, { tabletopePolicy: policyFetcher(POLICY_URLS) });

function send(message: FromWorker): void {
  postMessage(message);
}

async function start(): Promise<void> {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch(WASM_URLS[self.name as Program]), go.importObject);
  // The program never returns unless it has panicked.
  void go.run(instance).finally(() => send({ type: "stopped" }));
  send({ type: "ready" });
}

const started = start();
started.catch(() => undefined); // a failure is reported to the first call, which may come later

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    await started;
    if (data.type === "cancel") tabletopeCancel(data.id);
    else tabletopeCall(data.id, data.method, data.argument, (json) => send({ type: "reply", id: data.id, json }));
  } catch {
    send({ type: "stopped" });
  }
});
