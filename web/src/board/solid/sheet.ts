// The board itself: jade, grid lines, the stones' shadows and the hovered cell.
import {
  CustomBlending,
  DataTexture,
  DoubleSide,
  FloatType,
  Group,
  type Mesh,
  OneFactor,
  RGBAFormat,
  type ShaderMaterialParameters,
} from "three";
import type { Cell } from "../scene";
import { freeEdgesOf } from "./curves";
import type { Form } from "./form";
import { drawn, type Look, ORDER, shaded } from "./look";

const vertexShader = /* glsl */ `
  attribute vec2 grain;
  varying vec3 vPlace, vSeen, vNormal;
  varying vec2 vPoint, vGrain;
  // The depth pass and the colour pass must agree to the last bit.
  invariant gl_Position;

  void main() {
    vPlace = position;
    vSeen = (modelViewMatrix * vec4(position, 1.0)).xyz;
    vNormal = normalMatrix * normal;
    vPoint = uv;
    vGrain = grain;
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 board, deep, ink, highlight;
  uniform vec4 ruled;
  uniform vec2 hovered;
  uniform float lineWidth, opacity;
  uniform highp sampler2D stones;
  varying vec3 vPlace, vSeen, vNormal;
  varying vec2 vPoint, vGrain;

  const vec3 MILK = vec3(0.84, 0.96, 0.87);

  // How much of this pixel the grid covers. Derivatives turn cells into pixels.
  float grid() {
    vec2 dx = dFdx(vPoint), dy = dFdy(vPoint);
    vec2 pixel = max(sqrt(dx * dx + dy * dy), 1e-6);
    vec2 width = min(vec2(lineWidth), 0.12 / pixel);
    vec2 lines = clamp(0.5 * width + 0.5 - abs(fract(vPoint) - 0.5) / pixel, vec2(0.0), min(width, 1.0));
    vec2 beyond = max(ruled.xy - vPoint, vPoint - ruled.zw) / pixel;
    return max(lines.x, lines.y) * clamp(0.5 * lineWidth + 0.5 - max(beyond.x, beyond.y), 0.0, 1.0);
  }

  // A texel holds the centre and radius of the stone on its cell. Only the four nearest cells can shade a point.
  float shadow() {
    ivec2 last = textureSize(stones, 0) - 1;
    ivec2 first = ivec2(floor(vPoint - 0.5));
    vec3 toMoon = vec3(MOON.xy, 0.0) * mat3(viewMatrix);
    float light = 1.0;
    for (int i = 0; i < 4; i++) {
      vec4 stone = texelFetch(stones, clamp(first + ivec2(i & 1, i >> 1), ivec2(0), last), 0);
      float away = length((vPlace - stone.xyz) / max(stone.w, 1e-6) + 0.28 * toMoon);
      light = min(light, smoothstep(0.7, 1.4, away));
    }
    return 1.0 - light;
  }

  vec3 jade() {
    float cloud = vGrain.x;
    float vein = 1.0 / (1.0 + 18.0 * abs(vGrain.y - round(vGrain.y)));
    float thread = 1.0 / (1.0 + 16.0 * abs(fract(2.7 * vGrain.y + cloud) - 0.5));
    vec3 colour = mix(deep, board, min(1.0, 1.5 * cloud));
    colour = mix(colour, MILK, cloud * (0.1 * cloud + 0.36 * vein) + 0.07 * thread);
    return mix(colour, 0.7 * ink, 0.62 * shadow());
  }

  void main() {
    #if defined(DEPTH)
      gl_FragColor = vec4(0.0);
    #elif defined(VEIL)
      float line = grid();
      #ifdef PLAIN
        gl_FragColor = vec4(mix(board, ink, line), 0.22 + 0.15 * line);
      #else
        gl_FragColor = vec4(mix(board, MILK, line), 0.26 + 0.1 * line);
      #endif
    #else
      #ifdef PLAIN
        vec3 colour = board;
        float line = grid();
      #else
        vec3 colour = jade();
        float line = 0.8 * grid();
      #endif
      colour = mix(colour, highlight, floor(vPoint) == hovered ? 0.2 : 0.0);
      vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
      // Glass is densest where it is seen on edge, which keeps the outline of a see-through shape.
      float edge = 1.0 - abs(dot(normal, normalize(vSeen)));
      float cover = max(line, edge * edge * edge);
      gl_FragColor = vec4(lit(mix(colour, ink, line), normal, vSeen, 0.54, 0.85), mix(opacity, 1.0, cover));
    #endif
  }
`;

/**
 * A see-through shape crosses itself, so its triangles cannot be sorted. Instead every layer is first drawn
 * behind the stones as a veil of one colour, whose order cannot matter. Then a depth pass finds the nearest
 * layer, which alone is drawn over them.
 */
export class Sheet extends Group {
  private readonly hovered = { value: [-1, -1] };
  private readonly lineWidth = { value: 1 };
  private readonly opacity = { value: 1 };
  private readonly shadows: Float32Array;
  private readonly shadowMap: DataTexture;
  /** The passes that an opaque board does without. */
  private readonly glass = new Group();

  constructor(
    private readonly form: Form,
    look: Look,
  ) {
    super();
    const { width, height } = form.layout;
    this.shadows = new Float32Array(4 * width * height);
    this.shadowMap = new DataTexture(this.shadows, width, height, RGBAFormat, FloatType);
    const free = freeEdgesOf(form.layout).map(({ side }) => side);
    const margin = (side: number): number => (free.includes(side) ? 0.5 : -1);
    const uniforms = {
      board: { value: look.palette("board") },
      deep: { value: look.palette("board-deep") },
      ink: { value: look.palette("board-line") },
      highlight: { value: look.palette("mark-hover") },
      ruled: { value: [margin(6), margin(0), width - margin(2), height - margin(4)] },
      stones: { value: this.shadowMap },
      hovered: this.hovered,
      lineWidth: this.lineWidth,
      opacity: this.opacity,
    };
    const pass = (order: number, parameters: ShaderMaterialParameters): Mesh => {
      const common = { uniforms, vertexShader, fragmentShader, side: DoubleSide, transparent: true };
      return drawn(form.mesh, shaded(look, { ...common, ...parameters }), order);
    };
    // Blended by hand, since three.js draws whatever is called transparent after the stones.
    const behind = { transparent: false, blending: CustomBlending, blendSrcAlpha: OneFactor, depthWrite: false };
    this.glass.add(pass(ORDER.veil, { defines: { VEIL: true }, ...behind }));
    this.glass.add(pass(ORDER.depth, { defines: { DEPTH: true }, colorWrite: false }));
    this.add(this.glass, pass(ORDER.board, {}));
  }

  setSeeThrough(seeThrough: boolean): void {
    this.glass.visible = seeThrough;
    this.opacity.value = seeThrough ? 0.3 : 1;
  }

  /** In device pixels. */
  setLineWidth(width: number): void {
    this.lineWidth.value = width;
  }

  show(stones: Iterable<Cell>, hovered: Cell | null): void {
    const { frames, layout } = this.form;
    this.hovered.value = hovered === null ? [-1, -1] : [hovered % layout.width, Math.floor(hovered / layout.width)];
    this.shadows.fill(0);
    for (const cell of stones) {
      const frame = frames[cell];
      if (frame) this.shadows.set([...frame.centre, frame.radius], 4 * cell);
    }
    this.shadowMap.needsUpdate = true;
  }
}
