// The notices that go with the code of others that a browser is sent.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import lock from "../package-lock.json";
import { go, WASM_ENV } from "./go";
import { type Output, ROOT, WEB } from "./output";

/** Returns their URL. */
export function addLicences(output: Output): string {
  const packages = Object.entries(lock.packages)
    .filter(([folder, entry]) => folder !== "" && !("dev" in entry))
    .map(([folder]) => notice(folder.replace("node_modules/", ""), join(WEB, folder)));
  const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}";
  const modules = [...new Set(go(["list", "-deps", "-f", format, "./cmd/wasm/..."], WASM_ENV).split("\n"))]
    .sort()
    .map((line) => line.split("\t"))
    // Go has the licence of its x modules, and some systems install it without the file.
    .map(([path = "", folder = ""]) => notice(path === "golang.org/x/text" ? `Go and ${path}` : path, folder));
  return output.addAsset(
    "licences.txt",
    Buffer.from([notice("Tabletope", ROOT), ...packages, ...modules].join("\n\n")),
  );
}

function notice(name: string, folder: string): string {
  const files = readdirSync(folder).filter((file) => /^(.*-)?licen[cs]e/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file`);
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  return `${name}\n${"=".repeat(name.length)}\n\n${texts.join("\n\n")}\n`;
}
