// A custom board may have sixteen seams, too many to count in arrowheads, so each bears a letter.
import type { JSX } from "preact";
import type { Layout } from "../../wire/diagram";
import { seamColour, seamLetter } from "../seam-marks";
import type { Spot } from "./cover";
import { tagsOf } from "./outlines";

/** It points to the right. */
const TAG = "M-.36-.3H.2L.52 0 .2.3H-.36z";

export function SeamTags({ layout, spots }: { layout: Layout; spots: readonly Spot[] }): JSX.Element {
  return (
    <>
      {tagsOf(layout, spots).map(({ seam, x, y, heading }) => (
        <g key={`${x},${y}`} class="seam-tag" transform={`translate(${x} ${y})`}>
          <path d={TAG} transform={`rotate(${45 * heading - 90})`} style={{ fill: seamColour(seam) }} />
          <text>{seamLetter(seam)}</text>
        </g>
      ))}
    </>
  );
}
