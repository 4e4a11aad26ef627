// What the games' pages show of a custom board. They load this only once there is one.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { surfaceText } from "../surfaces/surfaces";
import { Select } from "../ui/Select";
import { useAnswer } from "../ui/useAnswer";
import type { Request as Board } from "../wire/topology";
import { boardLabel, boardName, ownBoardsText } from "./names/names";
import { PRESETS } from "./presets";
import { recentBoards, rememberBoard } from "./recent";
import { editorUrl, survey } from "./survey";
import "./own-board.css";

export function Name({ board }: { board: Board }): JSX.Element {
  const found = useAnswer((signal) => survey(board, signal), [board.surface]).value;
  return (
    <span class="surface-name">
      <span>{found ? boardName(found) : surfaceText("custom")}</span> {found && <small>{surfaceText("custom")}</small>}
    </span>
  );
}

export function EditLink({ board }: { board: Board }): JSX.Element {
  return <a href={editorUrl(board)}>{ownBoardsText("edit")}</a>;
}

/** The present board, the recent ones and the presets, each once. */
async function boardsBeside(present: Board, signal: AbortSignal) {
  const boards = await Promise.all(
    [present, ...recentBoards(), ...Object.values(PRESETS)].map(async (board) => ({
      size: board.size,
      found: await survey(board, signal),
    })),
  );
  return boards.filter(
    ({ found }, i) => i === 0 || (!found.fault && i === boards.findIndex((one) => one.found.surface === found.surface)),
  );
}

export function Picker({ board, onChange }: { board: Board; onChange: (board: Board) => void }): JSX.Element {
  const boards = useAnswer((signal) => boardsBeside(board, signal), [board.surface, board.size]).value ?? [];
  const present = boards[0];
  useEffect(() => {
    if (present?.found.topology) rememberBoard({ surface: present.found.surface, size: present.size });
  }, [present]);
  return (
    <div class="own-boards">
      <Select
        label={ownBoardsText("yourBoards")}
        value={present?.found.surface ?? ""}
        options={boards.map(({ found }) => ({ value: found.surface, label: boardLabel(found) }))}
        onChange={(surface) =>
          onChange({ surface, size: boards.find(({ found }) => found.surface === surface)?.size ?? board.size })
        }
      />
      <EditLink board={board} />
    </div>
  );
}
