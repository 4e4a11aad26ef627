import type { GameRecord } from "../wire/game";

export function downloadRecord(record: GameRecord): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" }));
  link.download = `${record.game}-${record.options.surface}-${record.options.size}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
