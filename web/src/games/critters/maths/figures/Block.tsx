import type { JSX } from "preact";

export const BLOCKS = Array.from({ length: 16 }, (_, block) => block);

const CORNERS = [0, 1, 2, 3];

export function countOf(block: number): number {
  return CORNERS.filter((corner) => (block >> corner) & 1).length;
}

/** The four cells that a block's number stands for. */
export function Block({ block }: { block: number }): JSX.Element {
  return (
    <svg class="figure-block" viewBox="0 0 21 21" aria-hidden="true">
      {CORNERS.map((corner) => (
        <rect
          key={corner}
          x={1 + (corner % 2) * 10}
          y={corner < 2 ? 1 : 11}
          width="9"
          height="9"
          rx="1.5"
          data-live={Boolean((block >> corner) & 1)}
        />
      ))}
    </svg>
  );
}
