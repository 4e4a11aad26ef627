// A custom board may have sixteen seams, too many to count in arrowheads, so each bears a letter.
import type { JSX } from "preact";
import type { Layout } from "../../wire/diagram";
import { offsetOf } from "../scene";
import { seamColour, seamLetter } from "../seam-marks";
import type { Spot } from "./cover";
import { tagsOf } from "./outlines";

/** It points to the right. */
const TAG = "M-.36-.3H.2L.52 0 .2.3H-.36z";
const HALF_HEIGHT = 0.3;

export function SeamTags({ layout, spots }: { layout: Layout; spots: readonly Spot[] }): JSX.Element {
  // Where the points are small a tag grows, but outward, over the ghosts.
  const scale = layout.names.length > 300 ? 1.5 : 1;
  const out = HALF_HEIGHT * (scale - 1);
  return (
    <>
      {tagsOf(layout, spots).map(({ seam, x, y, heading, side }) => {
        const [dx, dy] = offsetOf(side);
        return (
          <g key={side} class="seam-tag" transform={`translate(${x + out * dx} ${y + out * dy}) scale(${scale})`}>
            <path d={TAG} transform={`rotate(${45 * heading - 90})`} style={{ fill: seamColour(seam) }} />
            <text>{seamLetter(seam)}</text>
          </g>
        );
      })}
    </>
  );
}
