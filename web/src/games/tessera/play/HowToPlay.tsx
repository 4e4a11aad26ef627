import type { JSX } from "preact";
import { text } from "./wording";

/** Each rule has a picture on a 24 by 24 grid: pairs of an ink and a path. */
const RULES = [
  {
    name: "howEat",
    art: [
      ["food", "M9 8a4 4 0 1 1 6 0 4 4 0 1 1 1.9 5.7A4 4 0 1 1 12 17.2a4 4 0 1 1-4.9-3.5A4 4 0 1 1 9 8"],
      ["pellet", "M12 10a2.2 2.2 0 1 0 .01 0"],
    ],
  },
  {
    name: "howShift",
    art: [
      ["tile-2", "M2 13h9v9H2z"],
      ["tile-1", "M8 2h7l7 7v7h-7L8 9z"],
    ],
  },
  {
    name: "howCut",
    art: [
      ["snake", "M2 17 17 2l5 5L7 22z"],
      ["joint", "M6.5 12.5l6-6 5 5-6 6z"],
      ["outline", "M7.5 7.5l4.5 2v3l3.5 1 1 3-2-2.2-3.7-1.1v-3z"],
    ],
  },
  {
    name: "howPellets",
    art: [["pellet", "M6 13a3.5 3.5 0 1 0 .01 0M15 4a3.5 3.5 0 1 0 .01 0M17 14a3.5 3.5 0 1 0 .01 0"]],
  },
] as const;

export function HowToPlay(): JSX.Element {
  return (
    <section class="tessera-how">
      <h2>{text("howTo")}</h2>
      <ul>
        {RULES.map(({ name, art }) => (
          <li key={name}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              {art.map(([ink, path]) => (
                <path key={ink} d={path} style={{ fill: `var(--tessera-${ink})` }} />
              ))}
            </svg>
            {text(name)}
          </li>
        ))}
      </ul>
    </section>
  );
}
