import { type Format, rules } from "../rules/client";
import { saveFile } from "../ui/save-file";
import type { GameRecord } from "../wire/game";

function download({ game, options }: GameRecord, extension: string, content: Blob): void {
  saveFile(
    `${[game, options.surface, options.size].filter(Boolean).join("-").replace(":", "-")}.${extension}`,
    content,
  );
}

export function downloadRecord(record: GameRecord): void {
  download(record, "json", new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" }));
}

/** Downloads a game in the format that other programs read. */
export async function downloadAs(format: Format, record: GameRecord, signal: AbortSignal): Promise<void> {
  download(record, format, new Blob([await rules.write(record, format, signal)], { type: "application/octet-stream" }));
}
