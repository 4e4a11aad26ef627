import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import { Select } from "../ui/Select";
import type { Listed } from "../wire/bridge";
import messages from "./messages.json";
import type { Table } from "./table";

const text = translator(messages);

function labelOf({ names, date }: Listed, number?: number): string {
  return [number, names.filter(Boolean).join(" – "), date].filter(Boolean).join(" · ");
}

/** The games of an imported file. */
export function FileGames({ table }: { table: Table }): JSX.Element | null {
  const opened = table.importer.opened.value;
  if (!opened) return null;
  const { file, index, games, more, cutShort } = opened;
  return (
    <section class="file-games" aria-label={text("file")}>
      <strong>{file.name}</strong>
      <IconButton icon="close" label={text("closeFile")} onClick={() => table.stopLooking()} />
      {games.length > 1 && (
        <Select
          labelled
          label={text("gameOf", { number: index + 1, count: games.length })}
          value={index}
          options={games.map((game, value) => ({ value, label: labelOf(game, value + 1) }))}
          onChange={(chosen) => table.importer.open(file, chosen)}
        />
      )}
      {games.length === 1 && <p>{games.map((game) => labelOf(game))}</p>}
      {more && <p>{text("firstGames", { count: games.length })}</p>}
      <p role="status">{cutShort && text("cutShort")}</p>
    </section>
  );
}
