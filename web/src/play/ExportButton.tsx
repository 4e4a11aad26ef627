import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import { Popup } from "../ui/Popup";
import type { GameRecord } from "../wire/game";
import { downloadAs, downloadRecord } from "./download";
import type { Described } from "./grid-game";
import messages from "./messages.json";
import { Task } from "./task";

const text = translator(messages);

interface Props {
  format: Described["format"];
  recordOf: (signal: AbortSignal) => Promise<GameRecord | undefined>;
  onError: (error: unknown) => void;
}

/** Downloads a game as a record. If it has a format of its own too, asks which is wanted. */
export function ExportButton({ format, recordOf, onError }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const anchor = useRef<HTMLDivElement>(null);

  function save(as: Props["format"]): void {
    setAsking(false);
    void new Task(onError).run(async (signal) => {
      const record = await recordOf(signal);
      if (record) await (as ? downloadAs(as, record, signal) : downloadRecord(record));
    });
  }

  const box = asking ? anchor.current?.getBoundingClientRect() : undefined;
  return (
    <div class="export" ref={anchor}>
      <IconButton
        labelled
        icon="download"
        label={text("export")}
        onClick={() => (format ? setAsking(true) : save(undefined))}
      />
      {box && format && (
        <Popup title={text("export")} near={{ x: box.x + box.width / 2, y: box.y }} onCancel={() => setAsking(false)}>
          <button type="button" class="button" onClick={() => save(format)}>
            {text(format)}
          </button>
          <button type="button" class="button" onClick={() => save(undefined)}>
            {text("asRecord")}
          </button>
        </Popup>
      )}
    </div>
  );
}
