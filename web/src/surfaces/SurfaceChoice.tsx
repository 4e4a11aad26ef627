import type { JSX } from "preact";
import { ShapePicture } from "../board/shapes/ShapePicture";
import type { Motif } from "../board/shapes/stills";
import { translator } from "../i18n/translate";
import { theme } from "../shell/theme";
import { Choice } from "../ui/Choice";
import messages from "./messages.json";
import { type Surface, surfaceText } from "./surfaces";
import "./surfaces.css";

const text = translator(messages);

interface Props {
  surfaces: readonly Surface[];
  /** Without it, the pictures show gomoku. */
  motif?: Motif;
  value: Surface;
  onChange: (surface: Surface) => void;
}

export function SurfaceChoice({ surfaces, motif, value, onChange }: Props): JSX.Element {
  return (
    <Choice
      class="surface-choice"
      label={text("surface")}
      note={surfaceText(value)}
      value={value}
      options={surfaces.map((surface) => ({
        value: surface,
        label: surfaceText(surface),
        content: (
          <span class="surface-thumbnail">
            <ShapePicture surface={surface} motif={motif} theme={theme.value} />
          </span>
        ),
      }))}
      onChange={onChange}
    />
  );
}
