import type { ComponentChildren, JSX } from "preact";
import { ShapePicture } from "../../board/shapes/ShapePicture";
import type { Described } from "../../play/grid-game";
import { href } from "../../shell/router";
import { theme } from "../../shell/theme";
import { SurfaceName } from "../../surfaces/SurfaceName";
import type { Surface } from "../../surfaces/surfaces";
import { Icon } from "../../ui/Icon";
import { lessonText } from "../wording";
import "./rules.css";

interface Props {
  game: Described;
  surface: Surface;
  /** What the board is like to play on. */
  remark: string;
  diagram: ComponentChildren;
  caption: ComponentChildren;
  /** Links besides the one to play. */
  children?: ComponentChildren;
}

/** One board on a rules page: its gluing in words, as a diagram and as a shape. */
export function SurfaceSection({ game, surface, remark, diagram, caption, children }: Props): JSX.Element {
  return (
    <section class="rules-surface panel">
      <div class="rules-words">
        <h2>
          <SurfaceName surface={surface} />
        </h2>
        <p>{game.gluingText(surface)}</p>
        <p>{remark}</p>
        <div class="rules-links">
          <a class="button" href={href(game.name, { surface })}>
            <Icon name="play" />
            {lessonText("play")}
          </a>
          {children}
        </div>
      </div>
      <figure>
        <div class="rules-diagram">{diagram}</div>
        <figcaption>{caption}</figcaption>
      </figure>
      <div class="rules-shape">
        <ShapePicture surface={surface} motif={game.motif} theme={theme.value} />
      </div>
    </section>
  );
}
