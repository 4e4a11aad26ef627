import type { JSX } from "preact";
import { festivalText, type Surface, surfaceText } from "./surfaces";
import "./surfaces.css";

export function SurfaceName({ surface }: { surface: Surface }): JSX.Element {
  return (
    <span class="surface-name">
      <span>{surfaceText(surface)}</span> <small>{festivalText(surface)}</small>
    </span>
  );
}
