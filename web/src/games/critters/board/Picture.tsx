import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../../../ui/useSize";
import { type Grid, ORIGIN } from "./cells";
import { type Pen, paintCells, paintCut, paintGround } from "./paint";
import { usePainting } from "./usePainting";
import "../controls.css";

interface Props {
  grid: Grid;
  /** Without one, the picture only adorns the text beside it. */
  label?: string;
  /** The generation whose cut is shown. */
  cut?: number;
  over?: (pen: Pen) => void;
}

/** A whole grid, as wide as its parent. */
export function Picture({ grid, label, cut, over }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const screen = useSize(canvas);
  usePainting(canvas, screen, screen && { ...ORIGIN, scale: screen.width / grid.width }, (pen) => {
    paintGround(pen, grid);
    if (cut !== undefined) paintCut(pen, grid, cut);
    paintCells(pen, grid, pen.colour("critters-cell"));
    over?.(pen);
  });
  const aspectRatio = `${grid.width} / ${grid.height}`;
  return (
    <canvas
      ref={canvas}
      class="cell-picture"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      style={{ aspectRatio }}
    />
  );
}
