// The flat and the 3D view of one position, in step, each with its own tools.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { translator } from "../i18n/translate";
import { notice } from "../shell/notice";
import { theme } from "../shell/theme";
import { IconButton } from "../ui/IconButton";
import { useImport } from "../ui/useImport";
import type { Layout } from "../wire/diagram";
import { FlatPane } from "./flat/FlatPane";
import messages from "./messages.json";
import type { BoardProps, Cell } from "./scene";
import type { SolidControls } from "./solid/SolidBoard";
import { chainText } from "./study/wording";
import { seeThrough, solidUnavailable, useShownViews } from "./views";
import "./boards.css";

const text = translator(messages);

interface Props extends Omit<BoardProps, "hover"> {
  /** What a screen reader says of a cell. The size and liberties of its chain are added here. */
  describe: (cell: Cell) => string;
  /** What lies beyond the board's far and near sides, such as the hands. */
  above?: ComponentChildren;
  below?: ComponentChildren;
}

export function Boards({ describe, above, below, ...board }: Props): JSX.Element {
  const views = useShownViews();
  const hover = useSignal<Cell | null>(null);
  useLayoutEffect(() => {
    hover.value = null;
  }, [board.layout]);
  const describeFully = (cell: Cell) => describe(cell) + chainText(board.scene, cell);
  return (
    <div class={`boards ${views} ${shapeOf(board.layout)}`}>
      {above && <div class="boards-above">{above}</div>}
      {views !== "solid" && <FlatPane {...board} hover={hover} describe={describeFully} />}
      {below && <div class="boards-below">{below}</div>}
      {views !== "flat" && <SolidPane {...board} hover={hover} />}
    </div>
  );
}

/** The classes by which the style sheet makes room for a board. */
function shapeOf({ ground, width, height, chartHeight }: Layout): string {
  if (chartHeight < height) return "squared charted";
  return ground === "points" ? "" : height > width ? "squared long" : "squared";
}

const loadSolid = () => import("./solid/SolidBoard");
const ZOOM_STEP = 1.25;

function giveUpSolid(): void {
  solidUnavailable.value = true;
  notice.value = { text: () => text("noSolid") };
}

function SolidPane(props: BoardProps): JSX.Element {
  const { module, failed } = useImport(loadSolid);
  const controls = useRef<SolidControls | null>(null);
  useLayoutEffect(() => {
    if (failed) giveUpSolid();
  }, [failed]);
  // A line may run behind the shape or inside it, so the shape turns clear for as long as there is one.
  const hasLine = props.scene.paths.length > 0 && props.layout.seams.length > 0;
  const [keptSolid, setKeptSolid] = useState(false);
  useLayoutEffect(() => setKeptSolid(false), [hasLine]);
  const clear = seeThrough.value === "on" || (hasLine && !keptSolid);

  return (
    <div class="pane solid-pane">
      <div class="pane-view">
        {module && (
          <module.SolidBoard
            {...props}
            theme={theme.value}
            seeThrough={clear}
            controls={controls}
            label={text("solidLabel")}
            onUnavailable={giveUpSolid}
          />
        )}
      </div>
      <div class="pane-tools">
        <span>{text("turn")}</span>
        <IconButton icon="minus" label={text("zoomOut")} onClick={() => controls.current?.zoom(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label={text("zoomIn")} onClick={() => controls.current?.zoom(ZOOM_STEP)} />
        <IconButton icon="centre" label={text("homeView")} onClick={() => controls.current?.home()} />
        <IconButton
          icon="eye"
          label={text("seeThrough")}
          pressed={clear}
          onClick={() => {
            seeThrough.value = clear ? "off" : "on";
            setKeptSolid(clear);
          }}
        />
      </div>
    </div>
  );
}
