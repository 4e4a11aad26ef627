import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import { FoldBar } from "./fold/FoldControls";
import type { Fold } from "./fold/fold";
import messages from "./messages.json";

const text = translator(messages);

export interface CameraControls {
  /** A factor above 1 is closer. */
  zoom(factor: number): void;
  home(): void;
}

const ZOOM_STEP = 1.25;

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
