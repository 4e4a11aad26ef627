// The flat and the 3D view of one position, in step, each with its own tools.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { translator } from "../i18n/translate";
import { notice } from "../shell/notice";
import { theme } from "../shell/theme";
import { IconButton } from "../ui/IconButton";
import { useImport } from "../ui/useImport";
import { useMedia } from "../ui/useMedia";
import { type Offset, slide, slidingAxes } from "./flat/cover";
import { FlatBoard } from "./flat/FlatBoard";
import messages from "./messages.json";
import type { BoardProps, Cell } from "./scene";
import type { SolidControls } from "./solid/SolidBoard";
import { seeThrough, solidUnavailable, useShownViews } from "./views";
import "./boards.css";

const text = translator(messages);

interface Props extends Omit<BoardProps, "hover"> {
  /** What a screen reader says of a cell. */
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
  return (
    <div class={`boards ${views}`}>
      {above && <div class="boards-above">{above}</div>}
      {views !== "solid" && <FlatPane {...board} hover={hover} describe={describe} />}
      {views !== "flat" && <SolidPane {...board} hover={hover} />}
      {below && <div class="boards-below">{below}</div>}
    </div>
  );
}

const HOME: Offset = { x: 0, y: 0 };

function FlatPane(props: BoardProps & Pick<Props, "describe">): JSX.Element {
  const { layout } = props;
  const keysId = useId();
  const origin = useSignal(HOME);
  useLayoutEffect(() => {
    origin.value = HOME;
  }, [layout]);
  // On a phone a second row of ghosts would cost the real points too much room.
  const roomy = useMedia("(min-width: 36rem) and (min-height: 36rem)") || layout.width < 11;
  const axes = slidingAxes(layout);
  const slider = (icon: "left" | "right" | "up" | "down", x: number, y: number) => (
    <IconButton
      icon={icon}
      label={text(icon)}
      onClick={() => {
        origin.value = slide(layout, origin.value, { x, y });
      }}
    />
  );

  return (
    <div class="pane flat-pane">
      <div class="pane-view">
        <FlatBoard {...props} origin={origin} margin={roomy ? 2 : 1} label={text("flatLabel")} describedBy={keysId} />
      </div>
      <p id={keysId} hidden>
        {text("keys")}
      </p>
      <div class="pane-tools">
        {(axes.x || axes.y) && <span>{text("slide")}</span>}
        {axes.x && slider("left", 1, 0)}
        {axes.y && slider("up", 0, 1)}
        {axes.y && slider("down", 0, -1)}
        {axes.x && slider("right", -1, 0)}
        {(axes.x || axes.y) && (
          <IconButton
            icon="centre"
            label={text("recentre")}
            disabled={origin.value.x === 0 && origin.value.y === 0}
            onClick={() => {
              origin.value = HOME;
            }}
          />
        )}
        {layout.cones.length > 0 && <span>{text("cones")}</span>}
      </div>
    </div>
  );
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
