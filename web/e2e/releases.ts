// Versions of the app for one server to serve in turn.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { buildApp } from "../build/app";
import { Output, ROOT } from "../build/output";
import type { Server } from "./server";

export const FIRST = join(ROOT, "internal/webui/dist");

/** An empty custom section, named "2". */
const MARK = Buffer.from([0, 2, 1, 0x32]);

/** Builds the app on other WebAssembly, which gives nearly every script another name too. */
export async function buildSecond(folder: string): Promise<Output> {
  const output = new Output(folder);
  const names = readdirSync(join(FIRST, "assets"));
  const named = (pattern: RegExp) => join(FIRST, "assets", names.find((name) => pattern.test(name)) ?? "");
  for (const name of names.filter((name) => /\.policy$|^arcade-.*\.wasm$/.test(name))) {
    cpSync(join(FIRST, "assets", name), join(output.assets, name));
  }
  const wasm = named(/^rules-.*\.wasm$/);
  const marked = output.addAsset("rules.wasm", Buffer.concat([readFileSync(wasm), MARK]));
  const worker = readFileSync(named(/^worker-.*\.js$/), "utf8").replace(basename(wasm), basename(marked));
  await buildApp(output, output.addAsset("worker.js", Buffer.from(worker)), false);
  return output;
}

/** The server must have been built with the tag "watch", so that it reads the app from a folder. */
export function deploy(server: Server, folder: string): void {
  const link = join(server.folder, "web/.build/watch");
  mkdirSync(join(link, ".."), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(folder, link);
}

export function versionIn(folder: string): string {
  return JSON.parse(readFileSync(join(folder, "site.json"), "utf8")).version;
}
