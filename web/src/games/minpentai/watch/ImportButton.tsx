import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { useTask } from "../../../play/useTask";
import { arcade } from "../../../rules/client";
import { notice, showError } from "../../../shell/notice";
import { href, navigate } from "../../../shell/router";
import { FileButton } from "../../../ui/FileButton";
import { engine } from "../engine";
import { explainRefusal } from "../names";
import { REPLAY_PATH } from "./link";
import messages from "./messages.json";

const text = translator(messages);

function report(error: unknown): void {
  showError(() => text("importFailed", { cause: explainRefusal(error) }));
}

async function open(file: File, signal: AbortSignal): Promise<void> {
  const record = await arcade.record(file, signal);
  await engine.turn({ record, seat: null }, signal); // refuses another game's record
  const match = await engine.link(record, signal);
  notice.value = null;
  navigate(href(REPLAY_PATH, { match }));
}

/** Opens a record file at a URL of its own, so that it outlasts a reload and can be passed on. */
export function ImportButton({ primary }: { primary?: boolean }): JSX.Element {
  const task = useTask(report);
  return (
    <FileButton
      primary={primary}
      label={text("import")}
      onChoose={(file) => task.run((signal) => open(file, signal))}
    />
  );
}
