/** The WebAssembly programs, from cmd/wasm. A page downloads only the one that it calls. */
export type Program = "rules" | "arcade";

export type ToWorker =
  { type: "call"; id: number; method: string; argument: Uint8Array } | { type: "cancel"; id: number };

export type FromWorker = { type: "reply"; id: number; json: string } | { type: "ready" } | { type: "stopped" };
