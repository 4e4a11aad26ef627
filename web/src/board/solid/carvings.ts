// The reliefs on the stones, drawn as height maps: white is high. Both are drawn from -1 to 1, with y down.
import { CanvasTexture } from "three";

const SIZE = 256;
const TURN = 2 * Math.PI;

/** How many lobes a mooncake's rim has. */
export const LOBES = 12;

type Pen = CanvasRenderingContext2D;

function oval(pen: Pen, colour: string, x: number, y: number, rx: number, ry: number, tilt = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, tilt, 0, TURN);
  pen.fill();
}

function around(pen: Pen, count: number, draw: () => void): void {
  for (let i = 0; i < count; i++) {
    draw();
    pen.rotate(TURN / count);
  }
}

/** A flower of six petals in a sunken, scalloped field. */
export function flower(pen: Pen): void {
  oval(pen, "#777", 0, 0, 1.5, 1.5);
  around(pen, LOBES, () => oval(pen, "#fff", 0.62, 0, 0.2, 0.2));
  around(pen, LOBES, () => oval(pen, "#000", 0.58, 0, 0.15, 0.16));
  oval(pen, "#000", 0, 0, 0.6, 0.6);
  around(pen, 6, () => {
    oval(pen, "#fff", 0, 0.37, 0.15, 0.24);
    oval(pen, "#555", 0, 0.33, 0.03, 0.14);
    oval(pen, "#ddd", 0.58, 0, 0.05, 0.05);
  });
  oval(pen, "#000", 0, 0, 0.17, 0.17);
  oval(pen, "#fff", 0, 0, 0.11, 0.11);
}

/** A crouching rabbit in a round frame, standing proud of a sunken field. */
export function rabbit(pen: Pen): void {
  oval(pen, "#fff", 0, 0, 1.5, 1.5);
  oval(pen, "#444", 0, 0, 0.77, 0.77);
  oval(pen, "#ddd", 0.01, -0.36, 0.075, 0.27, 0.95);
  oval(pen, "#fff", 0.52, 0.27, 0.1, 0.1);
  oval(pen, "#fff", 0.1, 0.18, 0.38, 0.29, 0.1);
  oval(pen, "#fff", -0.25, 0.41, 0.16, 0.065);
  oval(pen, "#fff", -0.18, 0.22, 0.14, 0.2);
  oval(pen, "#aaa", 0.2, 0.27, 0.22, 0.2);
  oval(pen, "#fff", 0.23, 0.29, 0.22, 0.19);
  oval(pen, "#fff", 0.12, 0.44, 0.21, 0.06);
  oval(pen, "#fff", -0.32, -0.05, 0.23, 0.17, -0.4);
  oval(pen, "#fff", -0.16, -0.4, 0.09, 0.27, 0.35);
  oval(pen, "#999", -0.155, -0.41, 0.028, 0.17, 0.35);
  oval(pen, "#000", -0.36, -0.07, 0.036, 0.036);
}

export function reliefOf(draw: (pen: Pen) => void): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SIZE;
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) {
    pen.setTransform(SIZE / 2, 0, 0, SIZE / 2, SIZE / 2, SIZE / 2);
    draw(pen);
  }
  return new CanvasTexture(canvas);
}
