// How the layers share their pane. All lengths are in pixels.
import { best } from "../../best";
import type { Size } from "../../flat/frame";

interface Arrangement {
  /** The side of a layer that is played on. */
  side: number;
  /** How many layers, or else how many thumbnails, stand in a row. */
  columns: number;
  /** If set, only the current layer is played on, and thumbnails of them all stand beside it or below it. */
  thumbnails?: { side: number; beside: boolean };
}

/** Thumbnails may take `share` of the pane, or the usual size, or what room the large layer leaves. */
const THUMBNAIL = { least: 40, usual: 52, most: 110, share: 0.17 };

/** Every layer at once if each can be `least` across, and otherwise one large and the rest small. */
export function arrange(layers: number, pane: Size, least: number): Arrangement {
  const counts = Array.from({ length: layers }, (_, i) => i + 1);
  const spread = best(
    counts.map((columns) => ({
      columns,
      side: Math.min(pane.width / columns, pane.height / Math.ceil(layers / columns)),
    })),
    ({ side }) => side,
  );
  if (spread.side >= least) return spread;
  return best(
    counts.flatMap((lines) => [false, true].map((beside) => withThumbnails(layers, pane, lines, beside))),
    // A thumbnail too small to tap is a last resort.
    ({ side, thumbnails }) => side + 0.5 * thumbnails.side - 20 * Math.max(0, THUMBNAIL.least - thumbnails.side),
  );
}

function withThumbnails(
  layers: number,
  { width, height }: Size,
  lines: number,
  beside: boolean,
): Required<Arrangement> {
  const [along, across] = beside ? [height, width] : [width, height];
  const perLine = Math.ceil(layers / lines);
  const spare = Math.max((across - along) / lines, (THUMBNAIL.share * across) / lines, THUMBNAIL.usual);
  const small = Math.min(along / perLine, spare, THUMBNAIL.most);
  const side = Math.max(Math.min(along, across - lines * small), 0);
  return { side, columns: beside ? lines : perLine, thumbnails: { side: small, beside } };
}
