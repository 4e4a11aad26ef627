import { preference } from "../../../shell/storage";
import { useStillness } from "../../../ui/motion";
import type { Look } from "../paint/painter";
import { ZOOMS } from "../skin/camera";

const view = preference<Look["view"]>("tessera/view", ["torus", "flat"], "torus");
const zoom = preference<number>("tessera/zoom", ZOOMS, 1.6);

export function useLook(): Look {
  return { view: view.value, zoom: zoom.value, still: useStillness() };
}

export function switchView(): void {
  view.value = view.value === "torus" ? "flat" : "torus";
}

export function stepZoom(): void {
  zoom.value = ZOOMS.find((step) => step > zoom.value) ?? ZOOMS[0];
}
