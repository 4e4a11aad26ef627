import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(WEB, "..");

/** The folder that the server serves. It is emptied first. */
export class Output {
  readonly assets: string;

  constructor(readonly folder: string) {
    this.assets = join(folder, "assets");
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(this.assets, { recursive: true });
  }

  /** Writes a file under a name that holds its hash, and returns its URL. */
  addAsset(fileName: string, content: Uint8Array): string {
    const { name, ext } = parse(fileName);
    const hashed = `${name}-${createHash("sha256").update(content).digest("hex").slice(0, 10)}${ext}`;
    writeFileSync(join(this.assets, hashed), content);
    return `/assets/${hashed}`;
  }

  /** The same for a file in web/static. */
  addStatic(fileName: string): string {
    return this.addAsset(fileName, readFileSync(join(WEB, "static", fileName)));
  }
}
