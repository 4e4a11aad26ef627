import type { JSX } from "preact";
import type { Orientation } from "./orientation";
import { keyOf, type Scene } from "./scene";

const SHARDS = [10, 55, 100, 145, 190, 235, 280, 325];

/** A burst for each hit in the given scenes. Each plays once, from when its scene is first given. */
export function Hits({ scenes, orientation }: { scenes: readonly Scene[]; orientation: Orientation }): JSX.Element {
  return (
    <g>
      {scenes.flatMap(({ step, hits }) =>
        hits.map((hit) => (
          <g key={`${step} ${keyOf(hit)} ${hit.kind}`} transform={orientation.place(hit)}>
            <g class={`mp-hit ${hit.kind}`}>
              <circle r="40" />
              {hit.kind === "cancel" && <path d="M-18-23 0-6l18-17 5 5L6 0l17 18-5 5L0 6l-18 17-5-5L-6 0l-17-18z" />}
              {hit.kind !== "bounce" &&
                hit.kind !== "cancel" &&
                SHARDS.map((turn) => <path key={turn} d="M16 0 30-5 54 0 30 5z" transform={`rotate(${turn})`} />)}
            </g>
          </g>
        )),
      )}
    </g>
  );
}
