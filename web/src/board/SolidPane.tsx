// The pane of the 3D view, and the parts of it that a lattice's pane shares.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { translator } from "../i18n/translate";
import { notice } from "../shell/notice";
import { theme } from "../shell/theme";
import { IconButton } from "../ui/IconButton";
import { useImport } from "../ui/useImport";
import { FoldBar } from "./fold/FoldControls";
import { canFold, FOLDED, type Fold } from "./fold/fold";
import messages from "./messages.json";
import type { BoardProps } from "./scene";
import { seeThrough, solidUnavailable } from "./views";

const text = translator(messages);

export interface CameraControls {
  /** A factor above 1 is closer. */
  zoom(factor: number): void;
  home(): void;
}

const loadSolid = () => import("./solid/SolidBoard");
const ZOOM_STEP = 1.25;

export function giveUpSolid(): void {
  solidUnavailable.value = true;
  notice.value = { text: () => text("noSolid") };
}

/** Loads a 3D view's code, and falls back on the flat view if it will not come. */
export function useSolid<Module>(load: () => Promise<Module>): Module | null {
  const { module, failed } = useImport(load);
  useLayoutEffect(() => {
    if (failed) giveUpSolid();
  }, [failed]);
  return module;
}

/** A board that folds gives the room of the hint to its slider. */
export function CameraTools(props: { controls: { current: CameraControls | null }; fold?: Fold }): JSX.Element {
  const { controls, fold } = props;
  return (
    <>
      {fold ? <FoldBar fold={fold} /> : <span class="pane-hint">{text("turn")}</span>}
      <IconButton icon="minus" label={text("zoomOut")} onClick={() => controls.current?.zoom(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label={text("zoomIn")} onClick={() => controls.current?.zoom(ZOOM_STEP)} />
      <IconButton icon="centre" label={text("homeView")} onClick={() => controls.current?.home()} />
    </>
  );
}

export function SolidPane(props: BoardProps & { fold: Fold }): JSX.Element {
  const module = useSolid(loadSolid);
  const controls = useRef<CameraControls | null>(null);
  // Choosing this view again shows the shape at once.
  useLayoutEffect(() => () => props.fold.stopAt(FOLDED), [props.fold]);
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
        <CameraTools controls={controls} fold={canFold(props.layout) ? props.fold : undefined} />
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
