import { type BuildOptions, buildSync } from "esbuild";
import { WEB } from "./output";

/** A worker, with all that it imports, as one classic script. */
export function workerScript(entry: string, options: BuildOptions = {}): Buffer {
  const { outputFiles } = buildSync({
    ...options,
    absWorkingDir: WEB,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}
