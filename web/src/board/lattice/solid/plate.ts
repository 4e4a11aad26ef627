// A pane of jade glass through the current layer.
import { DoubleSide, Group, Matrix4, PlaneGeometry, Vector3 } from "three";
import { drawn, type Look, ORDER, shaded } from "../../solid/look";
import { axesAcross, type Slice } from "../crystal";
import type { Body } from "./body";

const vertexShader = /* glsl */ `
  varying vec2 vPoint;

  void main() {
    vPoint = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 glass, rim;
  uniform float opacity;
  varying vec2 vPoint;

  void main() {
    float away = length(max(abs(vPoint) - 0.94, 0.0)) - 0.06;
    float pixels = away / max(fwidth(away), 1e-5);
    float edge = clamp(1.3 - abs(pixels), 0.0, 1.0);
    gl_FragColor = vec4(mix(glass, rim, edge), max(opacity * step(away, 0.0), (0.4 + opacity) * edge));
  }
`;

export class Plate extends Group {
  private readonly opacity = { value: 0 };

  constructor(
    private readonly body: Body,
    look: Look,
  ) {
    super();
    const material = shaded(look, {
      vertexShader,
      fragmentShader,
      uniforms: {
        glass: { value: look.palette("board-deep") },
        rim: { value: look.palette("accent") },
        opacity: this.opacity,
      },
      side: DoubleSide,
      transparent: true,
      depthWrite: false,
    });
    this.add(drawn(new PlaneGeometry(2.1, 2.1), material, ORDER.board));
    this.matrixAutoUpdate = false;
  }

  show({ axis, level }: Slice, sliced: boolean): void {
    const { crystal, half, scale } = this.body;
    const along = (direction: number, length: number) => new Vector3().setComponent(direction, length);
    const [right, up] = axesAcross(axis);
    const height = (level - (crystal.low[axis] + crystal.high[axis]) / 2) * scale;
    this.matrix = new Matrix4()
      .makeBasis(along(right, half.getComponent(right)), along(up, half.getComponent(up)), along(axis, 1))
      .setPosition(along(axis, height));
    this.matrixWorldNeedsUpdate = true;
    this.opacity.value = sliced ? 0.6 : 0.2;
  }
}
