import type { JSX } from "preact";
import { Mark, Tiles } from "./Mark";

/** A letter for each site: the reader's, a person's, a simulated player's, cracked, a ruin or free. */
const PLOTS = ["s . p . s", " . s . r ", "o . . s c", " . o s . ", "s . p . s"];
const MARKS: Record<string, Parameters<typeof Mark>[0]> = {
  o: { owner: "own" },
  p: { owner: "person" },
  s: { owner: "simulated" },
  c: { owner: "person", player: 1, condition: "cracked" },
  r: { owner: "simulated", condition: "ruin" },
  ".": {},
};

/** A picture of a corner of a season, with a ram on its way. */
export function Vignette(): JSX.Element {
  return (
    <svg class="season-vignette" viewBox="-7 -7 78 46" aria-hidden="true">
      <rect x="-7" y="-7" width="78" height="46" rx="3" />
      {PLOTS.flatMap((row, i) =>
        [...row].map(
          (letter, j) =>
            letter in MARKS && (
              <g key={`${i} ${j}`} transform={`translate(${8 * j} ${8 * i})`}>
                <Mark {...MARKS[letter]} />
              </g>
            ),
        ),
      )}
      <g class="season-shot">
        <path d="M14 14.4h18v3.2H14z" opacity=".1" />
        <path d="M22 14.4h10v3.2H22z" opacity=".14" />
        <g transform="translate(34 16)">
          <Tiles rows={["o.o.", ".o.o", ".o.o", "o.o."]} />
        </g>
      </g>
    </svg>
  );
}
