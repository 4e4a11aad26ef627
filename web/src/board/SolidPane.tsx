// The pane of the 3D view, with its tools.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import { type CameraControls, CameraTools } from "./CameraTools";
import { canFold, FOLDED, type Fold } from "./fold/fold";
import messages from "./messages.json";
import type { BoardProps } from "./scene";
import { seeThrough, useSolid } from "./views";

const text = translator(messages);

const loadSolid = () => import("./solid/SolidBoard");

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
        {module && <module.SolidBoard {...props} seeThrough={clear} controls={controls} label={text("solidLabel")} />}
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
