// Signs round a cell: a ring for the last move, brackets for a pending one, a diamond for a hint, a hairline for the pointer.
import { GreaterDepth, Group, InstancedMesh, LessEqualDepth, PlaneGeometry } from "three";
import type { Cell, Scene } from "../scene";
import { type Frame, matrixOf } from "./frames";
import { type Look, ORDER, shaded } from "./look";

type Kind = keyof Scene["marks"] | "hover";

/** Each sign's colour token, and the signed distance from a point `p` to its stroke, in stone radii. */
const SIGNS: readonly { kind: Kind; token: string; distance: string }[] = [
  { kind: "hover", token: "mark-hover", distance: "abs(length(p) - 1.14) - 0.05" },
  { kind: "last", token: "mark-last", distance: "abs(length(p) - 1.16) - 0.11" },
  { kind: "hint", token: "mark-hint", distance: "abs(0.7071 * (p.x + p.y) - 0.86) - 0.14" },
  { kind: "pending", token: "mark-hover", distance: "max(abs(max(p.x, p.y) - 1.12) - 0.11, 0.5 - min(p.x, p.y))" },
];

/** A sign on a tiny cell is still drawn large enough to find. */
const MIN_RADIUS = 0.036;

const vertexShader = /* glsl */ `
  varying vec2 vPoint;

  void main() {
    vPoint = position.xy;
    // A sign faces the eye, so that it keeps its shape on a cell that is turned, or seen on edge.
    float radius = length(instanceMatrix[0].xyz);
    vec4 seen = modelViewMatrix * instanceMatrix[3] + vec4(radius * position, 0.0);
    gl_Position = projectionMatrix * lifted(seen, 1.6 * radius);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform float opacity;
  varying vec2 vPoint;

  void main() {
    vec2 p = abs(vPoint);
    float away = DISTANCE;
    float pixel = 0.6 * length(fwidth(vPoint));
    // A contrasting edge keeps the sign clear on the board, on either stone and against the sky.
    vec3 edge = colour.g > 0.6 ? vec3(0.05, 0.12, 0.1) : vec3(1.0, 0.98, 0.92);
    float stroke = clamp(0.5 - away / pixel, 0.0, 1.0);
    float cover = clamp(0.5 - (away - 0.05) / pixel, 0.0, 1.0);
    gl_FragColor = vec4(mix(edge, colour, stroke), opacity * cover);
  }
`;

export class Marks extends Group {
  private readonly passes: { kind: Kind; mesh: InstancedMesh }[] = [];
  private readonly hiddenOpacity = { value: 0 };

  constructor(
    private readonly frames: readonly Frame[],
    look: Look,
  ) {
    super();
    const square = new PlaneGeometry(3.4, 3.4);
    for (const { kind, token, distance } of SIGNS) {
      for (const hidden of [true, false]) {
        const material = shaded(look, {
          vertexShader,
          fragmentShader,
          defines: { DISTANCE: distance },
          uniforms: { colour: { value: look.palette(token) }, opacity: hidden ? this.hiddenOpacity : { value: 1 } },
          transparent: true,
          depthWrite: false,
          depthFunc: hidden ? GreaterDepth : LessEqualDepth,
        });
        const mesh = new InstancedMesh(square, material, frames.length);
        mesh.renderOrder = hidden ? ORDER.hidden : ORDER.mark;
        mesh.frustumCulled = false;
        this.passes.push({ kind, mesh });
        this.add(mesh);
      }
    }
  }

  setSeeThrough(seeThrough: boolean): void {
    this.hiddenOpacity.value = seeThrough ? 0.85 : 0.38;
  }

  show(marks: Scene["marks"], hovered: Cell | null): void {
    const cells = { ...marks, hover: hovered === null || marks.pending.includes(hovered) ? [] : [hovered] };
    for (const { kind, mesh } of this.passes) {
      const frames = cells[kind].flatMap((cell) => this.frames[cell] ?? []);
      for (const [i, frame] of frames.entries())
        mesh.setMatrixAt(i, matrixOf(frame, Math.max(1, MIN_RADIUS / frame.radius)));
      mesh.count = frames.length;
      mesh.visible = frames.length > 0;
      mesh.instanceMatrix.needsUpdate = true;
    }
  }
}
