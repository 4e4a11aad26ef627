import { execFileSync } from "node:child_process";
import { ROOT } from "./output";

export const WASM_ENV = { GOOS: "js", GOARCH: "wasm" };

export function go(args: string[], env: NodeJS.ProcessEnv = {}): string {
  return execFileSync("go", args, { cwd: ROOT, env: { ...process.env, ...env }, encoding: "utf8" }).trim();
}
