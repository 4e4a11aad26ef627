import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { WEB } from "./output";

/**
 * esbuild gives a chunk to each set of modules that the same pages use, and small files compress badly.
 * The entry has always run before a page loads, so to have every page import it changes only this:
 * all that the entry needs becomes one chunk, not twenty.
 */
export async function shellAsOneChunk(entry: string, options: BuildOptions): Promise<Plugin> {
  const { metafile } = await build({ ...options, metafile: true, write: false, logLevel: "error" });
  const lazy = new Set(
    Object.values(metafile.inputs)
      .flatMap(({ imports }) => imports)
      .flatMap(({ kind, path }) => (kind === "dynamic-import" ? [resolve(WEB, path)] : [])),
  );
  const importOfEntry = `\nimport ${JSON.stringify(resolve(WEB, entry))};`;
  return {
    name: "shell as one chunk",
    setup({ onLoad }) {
      onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
        lazy.has(path) ? { contents: readFileSync(path, "utf8") + importOfEntry, loader: "default" } : undefined,
      );
    },
  };
}
