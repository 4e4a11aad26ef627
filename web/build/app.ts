// Builds the page's scripts and styles, and site.json, from which the server writes each page's HTML.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Metafile } from "esbuild";
import onlineText from "../src/online/titles/messages.json";
import { NOT_FOUND, PAGES, type Page } from "../src/pages";
import shellText from "../src/shell/titles/messages.json";
import surfaceText from "../src/surfaces/messages.json";
import { SURFACES } from "../src/surfaces/surfaces";
import { addLicences } from "./licences";
import { addManifest, addServiceWorker, retireServiceWorker } from "./offline";
import { type Output, WEB } from "./output";
import { routesAlone } from "./routes";
import { shellAsOneChunk } from "./shell-chunk";
import { workerScript } from "./worker-script";

const ENTRY = "src/main.tsx";
const MINPENTAI_RULES = "src/games/minpentai/rules/rules.json";

export async function buildApp(output: Output, workerUrl: string, watching: boolean): Promise<void> {
  const options = {
    absWorkingDir: WEB,
    entryPoints: [ENTRY],
    outdir: output.assets,
    publicPath: "/assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    define: {
      LICENCES_URL: JSON.stringify(addLicences(output)),
      WORKER_URL: JSON.stringify(workerUrl),
      FITTER_URL: JSON.stringify(output.addAsset("fitter.js", workerScript("src/board/shapes/genus2/worker.ts"))),
    },
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    minify: !watching,
    sourcemap: watching,
    metafile: true,
    write: false,
    plugins: [routesAlone],
  } satisfies BuildOptions;
  const plugins = [...options.plugins, await shellAsOneChunk(ENTRY, options)];
  const { metafile, outputFiles } = await build({ ...options, plugins });
  const [script, { cssBundle = "" }] = chunkOf(metafile, ENTRY);
  for (const file of outputFiles) {
    // The entry's style sheet already holds those of the chunks that it loads later.
    const repeated = file.path.endsWith(".css") && basename(file.path) !== basename(cssBundle);
    if (!repeated) writeFileSync(file.path, file.contents);
  }

  const describe = ({ title, description, source }: Page) => ({
    title,
    description,
    preload: [...staticImports(metafile, [script, chunkOf(metafile, source)[0]])].map(urlOf).sort(),
  });
  addManifest(output);
  const site = {
    script: urlOf(script),
    style: urlOf(cssBundle),
    icon: output.addStatic("icon.svg"),
    touchIcon: output.addStatic("icon-full.png"),
    preview: output.addStatic("preview.jpg"),
    minpentaiRules: output.addAsset("rules.json", readFileSync(join(WEB, MINPENTAI_RULES))),
    pages: Object.fromEntries(PAGES.map((page) => [page.path, describe(page)])),
    notFound: describe(NOT_FOUND),
    needsScript: shellText.needsScript,
    invitation: { title: onlineText.invitationTitle, description: onlineText.invitationDescription },
    names: Object.fromEntries([
      ...PAGES.flatMap(({ path, menu }) => (menu ? [[path, menu]] : [])), // a game's page is at its name
      ...[...SURFACES, "custom" as const].map((surface) => [surface, surfaceText[surface]]),
    ]),
  };
  const version = watching ? retireServiceWorker(output) : addServiceWorker(output);
  writeFileSync(join(output.folder, "site.json"), JSON.stringify({ ...site, version }));
}

function urlOf(path: string): string {
  return `/assets/${basename(path)}`;
}

function chunkOf(metafile: Metafile, source: string): [string, Metafile["outputs"][string]] {
  const chunk = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === source);
  if (!chunk) throw new Error(`${source} has no chunk of its own`);
  return chunk;
}

/** The given chunks and all that they import before they run. */
function staticImports(metafile: Metafile, chunks: string[]): Set<string> {
  const byName = new Map(Object.entries(metafile.outputs).map(([path, chunk]) => [basename(path), chunk]));
  const found = new Set(chunks.map((path) => basename(path)));
  for (const name of found) {
    for (const { path, kind } of byName.get(name)?.imports ?? []) {
      if (kind === "import-statement") found.add(basename(path));
    }
  }
  return found;
}
