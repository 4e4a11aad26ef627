// What the games' pages show of a custom board. They load this only once there is one.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { surfaceText } from "../surfaces/surfaces";
import { Icon } from "../ui/Icon";
import { Select } from "../ui/Select";
import { useAnswer } from "../ui/useAnswer";
import type { Request as Board, Survey } from "../wire/topology";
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

interface Surveyed {
  size: number;
  found: Survey;
}

/** The present board, the recent ones and the presets, each once. */
async function boardsBeside(present: Board, signal: AbortSignal): Promise<Surveyed[]> {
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
  const answer = useAnswer((signal) => boardsBeside(board, signal), [board.surface, board.size]).value;
  // The list keeps its order while it is on show, so that arrow keys can go through it.
  const boards = useRef<Surveyed[]>([]).current;
  const present = answer?.[0];
  for (const one of answer ?? []) {
    const place = boards.findIndex(({ found }) => found.surface === one.found.surface);
    boards[place < 0 ? boards.length : place] = one;
  }
  useEffect(() => {
    if (present?.found.topology) rememberBoard({ surface: present.found.surface, size: present.size });
  }, [present]);
  return (
    <div class="own-boards">
      <Select
        label={ownBoardsText("yourBoards")}
        value={present?.found.surface ?? board.surface}
        options={boards.map(({ found }) => ({ value: found.surface, label: boardLabel(found) }))}
        onChange={(surface) =>
          onChange({ surface, size: boards.find(({ found }) => found.surface === surface)?.size ?? board.size })
        }
      />
      <a class="icon-button" href={editorUrl(board)} aria-label={ownBoardsText("edit")} title={ownBoardsText("edit")}>
        <Icon name="pencil" />
      </a>
    </div>
  );
}
