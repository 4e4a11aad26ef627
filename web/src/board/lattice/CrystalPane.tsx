// The pane of a lattice's 3D view, with its tools.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { IconButton } from "../../ui/IconButton";
import { type CameraControls, CameraTools } from "../CameraTools";
import { useSolid } from "../views";
import type { LatticeProps } from "./props";
import { text } from "./wording";

const loadView = () => import("./solid/CrystalView");

/** A lattice of more points is a thicket, and so is first shown sliced. */
const MOST_UNSLICED = 125;

export function CrystalPane(props: LatticeProps): JSX.Element {
  const module = useSolid(loadView);
  const controls = useRef<CameraControls | null>(null);
  const [sliced, setSliced] = useState(props.crystal.places.length > MOST_UNSLICED);
  const [faded, setFaded] = useState(true);
  return (
    <div class="pane solid-pane">
      <div class="pane-view">
        {module && (
          <module.CrystalView {...props} sliced={sliced} faded={faded} controls={controls} label={text("solidLabel")} />
        )}
      </div>
      <div class="pane-tools">
        <CameraTools controls={controls} />
        <IconButton icon="layers" label={text("slice")} pressed={sliced} onClick={() => setSliced(!sliced)} />
        <IconButton icon="eye" label={text("fade")} pressed={faded} onClick={() => setFaded(!faded)} />
      </div>
    </div>
  );
}
