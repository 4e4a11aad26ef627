import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../../../ui/IconButton";
import type { Reel } from "../reel";
import { Screen } from "../Screen";
import { text } from "../wording";
import { Figures } from "./Figures";
import { stepZoom, switchView, useLook } from "./look";
import { ShapeClock } from "./ShapeClock";
import { usePauseWhenHidden } from "./usePauseWhenHidden";
import "./stage.css";

interface Props {
  reel: Reel;
  speed?: number;
  /** Today's best score, to show beside this one. */
  best?: number;
  /** The first of the buttons under the board. */
  controls: ComponentChildren;
  /** Lies over the board. */
  children?: ComponentChildren;
}

/** The board, with its figures and clock above and its buttons below. */
export function Stage({ reel, speed, best, controls, children }: Props): JSX.Element {
  const look = useLook();
  const flat = look.view === "flat";
  usePauseWhenHidden(reel);
  return (
    <div class="tessera-stage">
      <Readings reel={reel} best={best} />
      <div class={`tessera-board ${look.view}`}>
        <Screen reel={reel} look={look} speed={speed} label={text("board")} />
        {children}
      </div>
      <div class="tessera-controls">
        {controls}
        <IconButton icon="grid" label={text("flat")} pressed={flat} onClick={switchView} />
        <IconButton
          icon="zoom"
          label={text("zoom", { zoom: look.zoom })}
          disabled={flat && look.still}
          onClick={stepZoom}
        />
      </div>
    </div>
  );
}

/** Apart from the stage, so that a tick renders only this. */
function Readings({ reel, best }: Pick<Props, "reel" | "best">): JSX.Element {
  const view = reel.view.value;
  const score = view?.score ?? 0;
  return (
    <div class="tessera-readings">
      <Figures
        figures={{
          score,
          length: view?.body.length ?? "–",
          ...(best !== undefined && { best: Math.max(best, score) }),
        }}
      />
      {view && <ShapeClock clock={view.clock} />}
    </div>
  );
}
