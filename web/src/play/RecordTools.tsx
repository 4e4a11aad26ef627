import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import messages from "./messages.json";
import type { Table } from "./table";

const text = translator(messages);

/** Moves that come from somewhere else than the board: typed, or in a file. */
export function RecordTools({ table }: { table: Table }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="record-tools">
      <input
        class="field"
        type="text"
        maxLength={20}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterKeyHint="send"
        aria-label={text("typeMoveLabel")}
        placeholder={text("typeMove")}
        onKeyDown={({ key, isComposing, currentTarget: field }) => {
          if (key !== "Enter" || isComposing || !table.acceptsMoves || field.value.trim() === "") return;
          table.play(field.value);
          field.value = "";
        }}
      />
      <IconButton labelled icon="upload" label={text("import")} onClick={() => picker.current?.click()} />
      <IconButton labelled icon="download" label={text("export")} onClick={() => table.exportFile()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) table.importFile(file);
          input.value = ""; // so that the same file, mended, can be chosen again
        }}
      />
    </div>
  );
}
