import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { useTask } from "../../play/useTask";
import { explain } from "../../rules/refusal";
import { showError } from "../../shell/notice";
import { IconButton } from "../../ui/IconButton";
import type { GameRecord } from "../../wire/game";
import { openAnalysis } from "./links";
import messages from "./messages.json";

const text = translator(messages);

function report(error: unknown): void {
  showError(() => text("notOpened", { cause: explain(error) }));
}

export function AnalyseButton({ record, seat = null }: { record: GameRecord; seat?: number | null }): JSX.Element {
  const task = useTask(report);
  const open = () => void task.run((signal) => openAnalysis(record, seat, signal));
  return <IconButton labelled icon="chart" label={text("analyse")} onClick={open} />;
}
