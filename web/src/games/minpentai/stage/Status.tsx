import type { ComponentChildren, JSX } from "preact";
import { PieceIcon } from "../board/art";

interface Props {
  /** Whose tower to show beside the words. */
  seat: number | null;
  headline: string;
  detail: ComponentChildren;
  over?: boolean;
}

/** What is going on. A screen reader hears each change. */
export function Status({ seat, headline, detail, over }: Props): JSX.Element {
  return (
    <div class={over ? "mp-status over" : "mp-status"} role="status">
      {seat !== null && <PieceIcon kind="tower" seat={seat} />}
      <p>
        <strong>{headline}</strong> <small>{detail}</small>
      </p>
    </div>
  );
}
