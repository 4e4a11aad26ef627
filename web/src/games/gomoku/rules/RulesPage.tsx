import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Diagram } from "../../../board/flat/Diagram";
import type { Scene } from "../../../board/scene";
import { ShapePicture } from "../../../board/shapes/ShapePicture";
import { translator } from "../../../i18n/translate";
import { Task } from "../../../play/task";
import { rules } from "../../../rules/client";
import { explain } from "../../../rules/refusal";
import { notice } from "../../../shell/notice";
import { href } from "../../../shell/router";
import { theme } from "../../../shell/theme";
import { SurfaceName } from "../../../surfaces/SurfaceName";
import { gluingText, surfaceText } from "../../../surfaces/surfaces";
import { Icon } from "../../../ui/Icon";
import type { Layout } from "../../../wire/diagram";
import { gomoku } from "../gomoku";
import { GOMOKU_SURFACES, type GomokuSurface } from "../surfaces";
import messages from "./messages.json";
import "./rules.css";

const text = translator(messages);

const CHAPTERS = [
  { heading: "game", points: ["turns", "win", "draw", "different"] },
  { heading: "seams", points: ["arrows", "ghosts", "sliding", "cones"] },
  { heading: "controls", points: ["pointer", "keyboard", "solid", "saves"] },
] as const;

export default function RulesPage(): JSX.Element {
  return (
    <article class="rules">
      <header>
        <h1>{text("heading")}</h1>
        <p>{text("lead")}</p>
      </header>
      <div class="rules-chapters">
        {CHAPTERS.map(({ heading, points }) => (
          <section key={heading} class="panel">
            <h2>{text(heading)}</h2>
            <ul>
              {points.map((point) => (
                <li key={point}>{text(point)}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      {GOMOKU_SURFACES.map((surface) => (
        <SurfaceSection key={surface} surface={surface} />
      ))}
    </article>
  );
}

function SurfaceSection({ surface }: { surface: GomokuSurface }): JSX.Element {
  const example = useExample(surface);
  const line = example?.scene.paths[0]?.map(({ cell }) => example.layout.names[cell]).join(" – ");
  return (
    <section class="rules-surface panel">
      <div class="rules-words">
        <h2>
          <SurfaceName surface={surface} />
        </h2>
        <p>{gluingText(surface)}</p>
        <p>{text(surface)}</p>
        <a class="button" href={href(gomoku.name, { surface })}>
          <Icon name="play" />
          {text("playHere", { surface: surfaceText(surface) })}
        </a>
      </div>
      <figure>
        <div class="rules-diagram">
          {example && <Diagram {...example} label={text("diagram", { surface: surfaceText(surface) })} />}
        </div>
        <figcaption>{line && text("example", { line })}</figcaption>
      </figure>
      <div class="rules-shape">
        <ShapePicture surface={surface} theme={theme.value} />
      </div>
    </section>
  );
}

/** The end of the surface's demonstration, as the real rules judge it. */
function useExample(surface: GomokuSurface): { layout: Layout; scene: Scene } | null {
  const [example, setExample] = useState<{ layout: Layout; scene: Scene } | null>(null);
  useEffect(() => {
    const task = new Task((error) => {
      notice.value = { text: () => explain(error), error: true };
    });
    void task.run(async (signal) => {
      const record = gomoku.demonstration(surface);
      const [layout, { view }] = await Promise.all([rules.layout(record, signal), rules.replay(record, signal)]);
      const scene = gomoku.sceneOf(view, layout);
      setExample({ layout, scene: { ...scene, marks: { ...scene.marks, last: [] } } });
    });
    return () => task.cancel();
  }, [surface]);
  return example;
}
