// Makes the app installable, and builds the service worker that keeps it.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCALES } from "../src/i18n/locale";
import { MANIFEST, type Release, SERVICE_WORKER } from "../src/offline/names";
import { PAGES } from "../src/pages";
import { type Output, ROOT } from "./output";
import { workerScript } from "./worker-script";

const SKY = "#0a1124";

export function addManifest(output: Output): void {
  const icon = (name: string, size: number, purpose: string) => ({
    src: output.addStatic(name),
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  const manifest = {
    id: "/",
    name: "Tabletope",
    start_url: "/", // which leads to the reader's language
    display: "standalone",
    categories: ["games", "education"],
    theme_color: SKY,
    background_color: SKY,
    icons: [icon("icon-192.png", 192, "any"), icon("icon-512.png", 512, "any"), icon("icon-full.png", 512, "maskable")],
  };
  writeFileSync(join(output.folder, MANIFEST), JSON.stringify(manifest));
}

/** Returns the version, a hash of all that a browser keeps. Every asset must have been written. */
export function addServiceWorker(output: Output): string {
  // The WebAssembly comes last, by when the page has fetched its own.
  const isLarge = (url: string) => Number(url.endsWith(".wasm"));
  const assets = readdirSync(output.assets)
    .sort()
    .map((name) => `/assets/${name}`)
    .sort((a, b) => isLarge(a) - isLarge(b));
  const script = (version: string) =>
    bundle("main.ts", { version, assets, locales: LOCALES, paths: PAGES.map(({ path }) => path) });
  const version = createHash("sha256")
    .update(script(""))
    .update(readFileSync(join(output.folder, MANIFEST)))
    .update(readFileSync(join(ROOT, "internal/webui/page.html")))
    .digest("hex")
    .slice(0, 16);
  writeFileSync(join(output.folder, SERVICE_WORKER), script(version));
  return version;
}

/** For watch mode, which has no version and must not be kept. */
export function retireServiceWorker(output: Output): string {
  writeFileSync(join(output.folder, SERVICE_WORKER), bundle("retire.ts", null));
  return "";
}

function bundle(entry: string, release: Release | null): Buffer {
  return workerScript(`src/offline/worker/${entry}`, { define: { RELEASE: JSON.stringify(release) } });
}
