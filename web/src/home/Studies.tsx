import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { href } from "../shell/router";
import messages from "./messages.json";
import "./studies.css";

const text = translator(messages);

/** Strokes on a 48 by 48 grid, by kind. A stone is a stroke of no length. */
const STUDIES = [
  {
    name: "puzzle",
    to: "puzzles",
    art: {
      board: "M4 4h40v40H4z",
      lines: "M8 4v40M16 4v40M24 4v40M32 4v40M40 4v40M4 8h40M4 16h40M4 24h40M4 32h40M4 40h40",
      "seam-0": "M4 4v40M44 4v40",
      dark: "M24 32h0M32 24h0M40 16h0M16 40h0",
      light: "M24 24h0M32 32h0M16 24h0",
      ring: "M8 5a3 3 0 1 0 .01 0",
    },
  },
  {
    name: "everywhere",
    to: "gomoku/everywhere",
    art: {
      board: "M4 4h17v17H4zM27 4h17v17H27zM4 27h17v17H4zM27 27h17v17H27z",
      "seam-0": "M27 4v17M44 4v17M4 27v17M21 27v17",
      "seam-1": "M4 27h17M4 44h17M27 27h17M27 44h17",
      "dark small": "M9 16h0M16 9h0M32 16h0M39 9h0M9 39h0M16 32h0M32 39h0M39 32h0",
    },
  },
  {
    name: "boards",
    to: "boards",
    art: {
      board: "M6 6h18v18h18v18H6z",
      lines: "M15 6v36M24 24v18M33 24v18M6 15h18M6 24h18M6 33h36",
      "seam-0": "M6 6h18M13 3l4 3-4 3M42 24v18M39 31l3 4 3-4",
      "seam-1": "M6 24v18M3 35l3-4 3 4M24 24h18M31 21l4 3-4 3",
    },
  },
  {
    name: "class",
    to: "class",
    art: {
      board: "M3 6h12v12H3zM18 6h12v12H18zM33 6h12v12H33zM3 21h12v12H3zM18 21h12v12H18zM33 21h12v12H33z",
      "dark small": "M7 10h0M26 10h0M37 14h0M11 29h0M22 25h0M41 25h0",
      "light small": "M11 14h0M22 14h0M41 10h0M7 25h0M26 29h0M37 29h0",
      ring: "M3 37h42M16 37l-4 8M32 37l4 8",
    },
  },
] as const;

/** A card for each way of studying the surfaces. */
export function Studies(): JSX.Element {
  return (
    <section class="studies">
      {STUDIES.map(({ name, to, art }) => (
        <a key={name} class="panel" href={href(to)}>
          <svg viewBox="0 0 48 48" aria-hidden="true">
            {Object.entries(art).map(([kind, strokes]) => (
              <path key={kind} data-stroke={kind} d={strokes} />
            ))}
          </svg>
          <h2>{text(`${name}Heading`)}</h2>
          <p>{text(`${name}Teaser`)}</p>
        </a>
      ))}
    </section>
  );
}
