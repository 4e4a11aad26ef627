// Builds the Go half of the app: the wire types, the WebAssembly, and the worker that runs it.

import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Program } from "../src/rules/protocol";
import { unlessFresh } from "./fresh";
import { go, WASM_ENV } from "./go";
import { type Output, ROOT, WEB } from "./output";
import { joinDataSegments } from "./wasm";
import { workerScript } from "./worker-script";

/** Inlining makes the WebAssembly larger, so it is kept for the runtime and the packages in which a search spends its time. */
const INLINED = [
  ...["runtime", "internal/...", "sync/...", "math/...", "hash/...", "cmp", "slices"],
  ...["./critters", "./surface", "./tiling", "./games/...", "./internal/ai/..."],
];

/** Returns each learned policy's URL, by the name of its file. */
function addPolicies(output: Output): Record<string, string> {
  const folder = join(ROOT, "internal/ai/policy/files");
  const names = readdirSync(folder).filter((name) => name.endsWith(".policy"));
  return Object.fromEntries(
    names.sort().map((name) => [name, output.addAsset(name, readFileSync(join(folder, name)))]),
  );
}

/** Returns each program's URL, by its name. One command builds them all, so a package that they share is compiled once. */
function addPrograms(output: Output): Record<Program, string> {
  const folder = join(WEB, ".build/wasm/");
  mkdirSync(folder, { recursive: true });
  const inlining = ["-gcflags=all=-l", ...INLINED.map((pattern) => `-gcflags=${pattern}=`)];
  // These flags leave out every trace of the machine and the checkout, so that any build gives the same bytes.
  const flags = [...inlining, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="];
  // With no build id Go links every time. A package's id covers its sources, its flags and the compiler.
  const ids = go(["list", ...flags, "-deps", "-export", "-f", "{{.BuildID}}", "./cmd/wasm/..."], WASM_ENV);
  unlessFresh(folder, ids + flags, () => go(["build", ...flags, "-o", folder, "./cmd/wasm/..."], WASM_ENV));
  const add = (name: Program, command: string) =>
    output.addAsset(`${name}.wasm`, joinDataSegments(readFileSync(join(folder, command))));
  return { rules: add("rules", "wasm"), arcade: add("arcade", "arcade") };
}

/** Returns the worker's URL. */
export function buildRules(output: Output): string {
  go(["run", "./internal/wiregen", join(WEB, "src/wire")]);
  const script = workerScript("src/rules/worker.ts", {
    alias: { "go-runtime": join(go(["env", "GOROOT"]), "lib/wasm/wasm_exec.js") },
    define: {
      WASM_URLS: JSON.stringify(addPrograms(output)),
      POLICY_URLS: JSON.stringify(addPolicies(output)),
    },
    banner: { js: "/*! Includes Go's wasm_exec.js: Copyright The Go Authors, BSD-3-Clause. */" },
  });
  return output.addAsset("worker.js", script);
}
