import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { Choice } from "../../../ui/Choice";
import { IconButton } from "../../../ui/IconButton";
import { PieceIcon } from "../board/art";
import { keyOf } from "../board/scene";
import type { Tool } from "../board/useGestures";
import { kindName } from "../names";
import type { Draft } from "./draft";
import messages from "./messages.json";
import "./placing.css";

const text = translator(messages);

export const TOOLS: readonly Tool[] = ["tower", "glider", "square"];

/** A board wider than this has squares too small for a finger on a phone. */
const WIDEST_FOR_TOUCH = 15;

interface Props {
  draft: Draft;
  /** The tools on offer, if not all. */
  tools?: readonly Tool[];
  /** The draft may be changed, but not yet committed. */
  held?: boolean;
}

/** The tools, the points left, and the buttons that take back and commit. */
export function PlacingControls({ draft, tools = TOOLS, held }: Props): JSX.Element {
  const { points, costs, width } = draft.rules;
  const { pieces = [], pointsLeft = points } = draft.preview.value ?? {};
  const glider = draft.lastGlider;
  const placed = pieces.map((piece) => text("placed", { kind: kindName(piece.kind), square: keyOf(piece) }));
  return (
    <div class="mp-controls">
      <Choice
        bare
        class="mp-tools"
        label={text("tool")}
        value={draft.tool.value}
        options={tools.map((tool) => ({
          value: tool,
          label: text("costs", { tool: text(tool), cost: costs[tool] }),
          content: (
            <span class={draft.affords(tool) ? "mp-tool" : "mp-tool spent"}>
              <PieceIcon kind={tool} seat={draft.seat} />
              {text(tool)}
              <b>{costs[tool]}</b>
            </span>
          ),
        }))}
        onChange={(tool) => {
          draft.tool.value = tool;
        }}
      />
      <div class="mp-row">
        <p class="mp-points">
          <span aria-live="polite" aria-atomic="true">
            <span class="visually-hidden">{placed.join(" ")} </span>
            {text("pointsLeft", { points: pointsLeft })}
          </span>
          <span class="mp-pips">
            {Array.from({ length: points }, (_, i) => (
              <i key={i} class={i < pointsLeft ? "left" : undefined} />
            ))}
          </span>
        </p>
        {width > WIDEST_FOR_TOUCH && (
          <span class="mp-zoom">
            <IconButton
              icon="zoom"
              label={text("zoom")}
              pressed={draft.zoomed.value}
              onClick={() => {
                draft.zoomed.value = !draft.zoomed.value;
              }}
            />
          </span>
        )}
        <IconButton
          icon="restart"
          label={text("turn")}
          disabled={!glider}
          onClick={() => glider && draft.turn(glider)}
        />
        <IconButton
          icon="undo"
          label={text("takeBack")}
          disabled={pieces.length === 0}
          onClick={() => draft.takeBack()}
        />
        {/* The second click of a double click would pass the next turn. */}
        <span class="mp-go" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
          <IconButton
            labelled
            primary={pieces.length > 0}
            icon="play"
            disabled={held}
            label={text(pieces.length > 0 ? "go" : "pass")}
            onClick={() => draft.commit()}
          />
        </span>
      </div>
    </div>
  );
}

/** What the tool in hand is for, and how to use it. */
export function toolAdvice(draft: Draft): string {
  return text(draft.preview.value?.affordable.length === 0 ? "spentAdvice" : `${draft.tool.value}Advice`);
}
