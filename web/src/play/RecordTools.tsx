import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import { ExportButton } from "./ExportButton";
import { MoveField } from "./MoveField";
import messages from "./messages.json";
import { reportRefusal, type Table } from "./table";

const text = translator(messages);

/** Moves that come from somewhere else than the board: typed, or in a file. */
export function RecordTools({ table }: { table: Table }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="record-tools">
      <MoveField
        game={table.kind}
        open={table.acceptsMoves}
        plies={table.game.now.value?.snapshot.record.actions.length ?? 0}
        onMove={(typed) => table.play(typed)}
      />
      <IconButton labelled icon="upload" label={text("import")} onClick={() => picker.current?.click()} />
      <ExportButton
        format={table.kind.format}
        recordOf={async () => table.shown?.whole.record}
        onError={reportRefusal}
      />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) table.importer.open(file);
          input.value = ""; // so that the same file, mended, can be chosen again
        }}
      />
    </div>
  );
}
