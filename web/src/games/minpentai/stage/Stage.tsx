// The page round a Minpentai board.
import type { ComponentChildren, JSX } from "preact";
import { useKeptFocus } from "../../../ui/useKeptFocus";
import { Heading } from "./Heading";
import "./stage.css";

interface Props {
  title: string;
  subtitle?: string;
  /** A Score, which shares a row with the status on a phone. */
  score?: ComponentChildren;
  status: ComponentChildren;
  board: ComponentChildren;
  controls: ComponentChildren;
  /** The panel beside the board, or under it on a phone. */
  children: ComponentChildren;
}

export function Stage({ title, subtitle, score, status, board, controls, children }: Props): JSX.Element {
  const controlsBox = useKeptFocus();
  return (
    <div class="mp-stage">
      <Heading title={title} subtitle={subtitle} />
      <div class="mp-stage-status">{status}</div>
      <div class="mp-stage-score">{score}</div>
      <div class="mp-stage-board">{board}</div>
      <div class="mp-stage-controls" ref={controlsBox} tabIndex={-1}>
        {controls}
      </div>
      <div class="mp-stage-side panel">{children}</div>
    </div>
  );
}
