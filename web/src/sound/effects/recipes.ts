// Each effect is a few struck bodies, given by the modes in which they ring.
import { type Mode, ring } from "../synth/ring";

type Body = readonly (readonly [hertz: number, amplitude: number, decay: number])[];

/** Slate's bright click, over the thud of a thick board. */
const STONE: Body = [
  [236, 0.07, 0.03],
  [610, 0.07, 0.018],
  [1370, 0.08, 0.012],
  [2480, 0.09, 0.009],
  [3910, 0.06, 0.005],
  [5630, 0.04, 0.003],
];

const WOOD: Body = [
  [185, 0.09, 0.032],
  [415, 0.12, 0.024],
  [742, 0.09, 0.015],
  [1190, 0.06, 0.009],
  [2050, 0.03, 0.005],
];

/** A small bar of metal, sounding A. */
const CHIME: Body = [
  [880, 0.06, 0.22],
  [2429, 0.015, 0.08],
  [4752, 0.005, 0.03],
];

function strike(body: Body, at = 0, pitch = 1, force = 1): Mode[] {
  return body.map(([hertz, amplitude, decay]) => ({ at, hertz: hertz * pitch, amplitude: amplitude * force, decay }));
}

export const RECIPES = {
  stone: strike(STONE),
  piece: strike(WOOD),
  /** The stone, and then its prisoners falling into the lid. */
  stoneCapture: [
    ...strike(STONE),
    ...strike(STONE, 0.13, 1.45, 0.45),
    ...strike(STONE, 0.19, 1.7, 0.35),
    ...strike(STONE, 0.23, 1.55, 0.25),
  ],
  pieceCapture: [...strike(WOOD, 0, 1.7, 0.75), ...strike(WOOD, 0.065, 0.9)],
  check: [...strike(CHIME, 0.1, 1), ...strike(CHIME, 0.19, 4 / 3)],
  /** The same for both sides, and for those who watch. */
  end: [...strike(CHIME, 0.22, 1), ...strike(CHIME, 0.38, 3 / 4), ...strike(CHIME, 0.56, 1 / 2, 1.3)],
  tap: strike(STONE, 0, 1.3, 0.35),
  crash: [...strike(WOOD, 0, 0.8, 0.8), ...strike(WOOD, 0.06, 0.65, 0.7), ...strike(WOOD, 0.15, 0.5, 0.6)],
  morsel: strike(CHIME, 0, 3 / 2, 0.8),
} satisfies Record<string, Mode[]>;

export type Effect = keyof typeof RECIPES;

const buffers = new Map<Effect, AudioBuffer>();

export function sound(context: BaseAudioContext, effect: Effect): void {
  const buffer = buffers.get(effect) ?? ring(RECIPES[effect], context.sampleRate);
  buffers.set(effect, buffer);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
