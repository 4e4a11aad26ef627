// Boards to begin from: the presets, and the user's own.
import type { JSX } from "preact";
import { useAnswer } from "../ui/useAnswer";
import type { Request as Board } from "../wire/topology";
import type { BenchProps } from "./Bench";
import { boardLabel, presetName } from "./names/names";
import { PRESET_NAMES, PRESETS } from "./presets";
import { recentBoards } from "./recent";
import { survey } from "./survey";
import { text } from "./wording";

const isPreset = ({ surface }: Board) => PRESET_NAMES.some((name) => PRESETS[name].surface === surface);

function surveyRecent(signal: AbortSignal) {
  const own = recentBoards().filter((board) => !isPreset(board));
  return Promise.all(own.map(async (board) => ({ board, found: await survey(board, signal) })));
}

export function Starters({ workshop, now }: BenchProps): JSX.Element {
  const recent = useAnswer(surveyRecent, []).value ?? [];
  const groups = [
    { title: text("presets"), boards: PRESET_NAMES.map((name) => ({ board: PRESETS[name], label: presetName(name) })) },
    { title: text("recent"), boards: recent.map(({ board, found }) => ({ board, label: boardLabel(found) })) },
  ];
  return (
    <div class="gluing-starters">
      {groups
        .filter(({ boards }) => boards.length > 0)
        .map(({ title, boards }) => (
          <fieldset key={title}>
            <legend>{title}</legend>
            {boards.map(({ board, label }) => (
              <button
                key={board.surface}
                type="button"
                class="button"
                aria-pressed={board.surface === now.survey.surface}
                onClick={() => workshop.open(board)}
              >
                {label}
              </button>
            ))}
          </fieldset>
        ))}
    </div>
  );
}
