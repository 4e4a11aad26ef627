import type { JSX } from "preact";
import { ShapePicture } from "../board/shapes/ShapePicture";
import { translator } from "../i18n/translate";
import { theme } from "../shell/theme";
import { Choice } from "../ui/Choice";
import type { Layout } from "../wire/diagram";
import messages from "./messages.json";
import { type Surface, surfaceText } from "./surfaces";
import "./surfaces.css";

const text = translator(messages);

interface Props {
  surfaces: readonly Surface[];
  /** How the game's board is marked out. Without it, the pictures show gomoku. */
  ground?: Layout["ground"];
  value: Surface;
  onChange: (surface: Surface) => void;
}

export function SurfaceChoice({ surfaces, ground, value, onChange }: Props): JSX.Element {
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
            <ShapePicture surface={surface} ground={ground} theme={theme.value} />
          </span>
        ),
      }))}
      onChange={onChange}
    />
  );
}
