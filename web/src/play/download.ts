import { type Format, rules } from "../rules/client";
import type { GameRecord } from "../wire/game";

function download({ game, options }: GameRecord, extension: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${[game, options.surface, options.size].filter(Boolean).join("-")}.${extension}`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function downloadRecord(record: GameRecord): void {
  download(record, "json", new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" }));
}

/** Downloads a game in the format that other programs read. */
export async function downloadAs(format: Format, record: GameRecord, signal: AbortSignal): Promise<void> {
  download(record, format, new Blob([await rules.write(record, format, signal)], { type: "application/octet-stream" }));
}
