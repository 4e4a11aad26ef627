import type { JSX } from "preact";
import { Diagram } from "../../../board/flat/Diagram";
import { translator } from "../../../i18n/translate";
import { SurfaceSection } from "../../../lessons/rules/SurfaceSection";
import { useExample } from "../../../lessons/rules/useExample";
import { surfaceText } from "../../../surfaces/surfaces";
import { gomoku } from "../gomoku";
import { GOMOKU_SURFACES, type GomokuSurface } from "../surfaces";
import messages from "./messages.json";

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
        <Board key={surface} surface={surface} />
      ))}
    </article>
  );
}

/** A surface, with the end of its demonstration. */
function Board({ surface }: { surface: GomokuSurface }): JSX.Element {
  const example = useExample(() => gomoku.demonstration(surface), surface);
  const scene = example && gomoku.sceneOf(example.snapshot.view, example.layout);
  const line = scene?.paths[0]?.map(({ cell }) => example?.layout.names[cell]).join(" – ");
  return (
    <SurfaceSection
      game={gomoku}
      surface={surface}
      remark={text(surface)}
      diagram={
        example &&
        scene && (
          <Diagram
            layout={example.layout}
            scene={{ ...scene, marks: { ...scene.marks, last: [] } }}
            label={text("diagram", { surface: surfaceText(surface) })}
          />
        )
      }
      caption={line && text("example", { line })}
    />
  );
}
