// Bundles the tests under a folder into .build/tests, so that each file's process starts with nothing to compile.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import { WEB } from "./output";

/** A module still finds the files that lie beside its source. */
const keepAddresses: Plugin = {
  name: "keep-addresses",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
      loader: "ts",
    }));
  },
};

const [, , folder = "src"] = process.argv;
const [sources, outdir] = [join(WEB, folder), join(WEB, ".build/tests", folder)];
rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: readdirSync(sources, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .map((name) => join(sources, name)),
  outbase: sources,
  outdir,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  sourcemap: true,
  sourcesContent: false,
  plugins: [keepAddresses],
});
