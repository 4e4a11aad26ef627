// Serves the app, and rebuilds it whenever a source changes. Arguments go to "tabletope serve".
import { spawn } from "node:child_process";
import { readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { buildApp } from "./app";
import { Output, ROOT, WEB } from "./output";
import { buildRules } from "./rules";

/** Editors write a file in several steps. */
const SETTLE_MS = 80;
const GO_FOLDERS = ["cmd/wasm", "critters", "game", "games", "internal", "players", "surface"];

const output = new Output(join(WEB, ".build/watch"));
let workerUrl: string | null = null;
let building: Promise<void> = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

async function rebuild(): Promise<void> {
  try {
    workerUrl ??= buildRules(output);
    await buildApp(output, workerUrl, true);
    console.log("Built. Reload the page.");
  } catch {
    console.error("The build failed. Save a fix to try again."); // go and esbuild have said why
  }
}

function changed(fileName: string): void {
  if (fileName.endsWith(".go") || fileName === "worker.ts") workerUrl = null;
  clearTimeout(timer);
  timer = setTimeout(() => {
    building = building.then(rebuild);
  }, SETTLE_MS);
}

/** Node's own recursive watch loses a file on Linux once an editor replaces it; a folder's watch does not. */
function watchTree(folder: string, wanted: RegExp): void {
  watch(folder, (_, fileName) => fileName && wanted.test(fileName) && changed(fileName));
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory() && entry.name !== "wire") watchTree(join(folder, entry.name), wanted);
  }
}

await rebuild();
watchTree(join(WEB, "src"), /\.(tsx?|css|json)$/);
for (const folder of GO_FOLDERS) watchTree(join(ROOT, folder), /\.go$/);

const serve = ["run", "-tags", "watch", "./cmd/tabletope", "serve", ...process.argv.slice(2)];
spawn("go", serve, { cwd: ROOT, stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1));
