// The page round a Minpentai board.
import type { ComponentChildren, JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { href } from "../../../shell/router";
import { IconButton } from "../../../ui/IconButton";
import { useKeptFocus } from "../../../ui/useKeptFocus";
import { PieceIcon } from "../board/art";
import messages from "./messages.json";
import "./stage.css";

const text = translator(messages);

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

export function Heading({ title, subtitle }: { title: string; subtitle?: string }): JSX.Element {
  return (
    <header class="mp-heading">
      <a href={href("minpentai")}>{text("name")}</a>
      <h1>
        {title} {subtitle && <em>{subtitle}</em>}
      </h1>
    </header>
  );
}

interface StatusProps {
  /** Whose tower to show beside the words. */
  seat: number | null;
  headline: string;
  detail: ComponentChildren;
  over?: boolean;
}

/** What is going on. A screen reader hears each change. */
export function Status({ seat, headline, detail, over }: StatusProps): JSX.Element {
  return (
    <div class={over ? "mp-status over" : "mp-status"} role="status">
      {seat !== null && <PieceIcon kind="tower" seat={seat} />}
      <p>
        <strong>{headline}</strong> <small>{detail}</small>
      </p>
    </div>
  );
}

/** Stands in for a stage. With `failure`, that could not be loaded. */
export function Waiting({ failure, onRetry }: { failure?: string | null; onRetry?: () => void }): JSX.Element {
  return (
    <div class="plain-page mp-waiting" role="status">
      <PieceIcon kind="tower" seat={1} />
      <p>{failure ?? text("loading")}</p>
      {failure && onRetry && <IconButton labelled icon="restart" label={text("retry")} onClick={onRetry} />}
    </div>
  );
}
