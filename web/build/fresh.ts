import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Runs `make` unless the folder's last run had the same `inputs`. */
export function unlessFresh(folder: string, inputs: string, make: () => void): void {
  const stamp = join(folder, "inputs.sha256");
  const hash = createHash("sha256").update(inputs).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  rmSync(stamp, { force: true });
  make();
  writeFileSync(stamp, hash);
}
