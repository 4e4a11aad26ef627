import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, WEB } from "../build/output";

export const BINARY = join(WEB, ".build/tabletope");

export interface Server {
  url: string;
  /** Holds its data. */
  folder: string;
  /** Ends the process with no warning, and keeps its data. */
  crash: () => Promise<void>;
  /** Starts it again at the same address, with more flags. */
  revive: (flags?: string[]) => Promise<void>;
  stop: () => Promise<void>;
}

/** The binary runs from an empty folder with nothing on its PATH, as it would for a user. */
export async function startServer(flags: string[] = [], buildTag = ""): Promise<Server> {
  const binary = BINARY + buildTag;
  // That script has just built the plain binary, for all its files at once.
  const built = buildTag === "" && process.env.npm_lifecycle_event === "test:browser";
  if (!built) execFileSync("go", ["build", "-tags", buildTag, "-o", binary, "./cmd/tabletope"], { cwd: ROOT });
  const folder = mkdtempSync(join(tmpdir(), "tabletope-"));
  let running = await run(binary, folder, "127.0.0.1:0", flags);
  const { url } = running;
  return {
    url,
    folder,
    crash: () => running.kill(),
    revive: async (more = []) => {
      running = await run(binary, folder, new URL(url).host, [...flags, ...more]);
    },
    stop: async () => {
      await running.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function run(
  binary: string,
  folder: string,
  addr: string,
  flags: string[],
): Promise<{ url: string; kill: () => Promise<void> }> {
  const child = spawn(binary, ["serve", "--addr", addr, ...flags], {
    cwd: folder,
    env: { TABLETOPE_DATA: folder },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/http:\/\/\S+/)?.[0];
    if (url) return { url, kill };
  }
  throw new Error("the server stopped before it gave its address");
}
