import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { reportRefusal } from "../rules/report";
import { FileButton } from "../ui/FileButton";
import { ExportButton } from "./ExportButton";
import { MoveField } from "./MoveField";
import messages from "./messages.json";
import type { Table } from "./table";

const text = translator(messages);

/** Moves that come from somewhere else than the board: typed, or in a file. */
export function RecordTools({ table }: { table: Table }): JSX.Element {
  return (
    <div class="record-tools">
      <MoveField
        game={table.kind}
        open={table.acceptsMoves}
        plies={table.game.now.value?.snapshot.record.actions.length ?? 0}
        onMove={(typed) => table.play(typed)}
      />
      <FileButton label={text("import")} onChoose={(file) => table.importer.open(file)} />
      <ExportButton
        format={table.kind.format}
        recordOf={async () => table.shown?.whole.record}
        onError={reportRefusal}
      />
    </div>
  );
}
