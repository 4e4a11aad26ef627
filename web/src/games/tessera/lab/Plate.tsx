import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { theme } from "../../../shell/theme";
import { useSize } from "../../../ui/useSize";
import type { Frame } from "../../../wire/lab";
import { inksAt } from "../paint/inks";
import type { Lab } from "./lab";
import { Picture, RIM } from "./paint";
import { text } from "./wording";

/** The board. A tap follows a cell, and another on the same cell lets it go. */
export function Plate({ lab, frame }: { lab: Lab; frame: Frame }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.round((useSize(canvas)?.width ?? 0) * devicePixelRatio);
  const aspectRatio = (frame.width + 2 * RIM) / (frame.height + 2 * RIM);
  const picture = useMemo(() => new Picture(frame), [frame]);
  const inks = useMemo(() => inksAt(document.documentElement), [theme.value]);
  const overlays = { followed: lab.followed.value, graph: lab.graph.value };

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) picture.paint(pen, inks, overlays);
  });

  const follow = ({ offsetX, offsetY }: MouseEvent) => {
    const pen = canvas.current?.getContext("2d");
    const cell = pen ? picture.cellAt(pen, offsetX * devicePixelRatio, offsetY * devicePixelRatio) : null;
    lab.followed.value = cell === lab.followed.value ? null : cell;
  };

  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={text("picture", { width: frame.width, height: frame.height })}
      width={width}
      height={Math.round(width / aspectRatio)}
      style={{ aspectRatio }}
      onClick={follow}
    />
  );
}
