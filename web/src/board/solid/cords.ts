// What is drawn as tubes: the seams, rims and cone points of a board, and the paths of a scene.
import { BufferGeometry, GreaterDepth, Group, type Mesh, type ShaderMaterialParameters } from "three";
import type { Scene } from "../scene";
import type { Vec } from "../shapes/vector";
import { placeOf } from "./chart";
import { chevronsOn, curveAlong, curveThrough, freeEdgesOf } from "./curves";
import type { Form } from "./form";
import { drawn, type Look, ORDER, shaded } from "./look";
import { type Strand, tubesOf } from "./tubes";

const vertexShader = /* glsl */ `
  uniform float swell, lift;
  attribute float radius;
  varying vec3 vSeen, vNormal;

  void main() {
    vec4 seen = modelViewMatrix * vec4(position + normal * radius * swell, 1.0);
    vSeen = seen.xyz;
    vNormal = normalMatrix * normal;
    gl_Position = projectionMatrix * lifted(seen, lift);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform float opacity;
  varying vec3 vSeen, vNormal;

  void main() {
    vec3 normal = normalize(vNormal);
    float facing = clamp(dot(normal, -normalize(vSeen)), 0.0, 1.0);
    #if defined(PLAIN)
      gl_FragColor = vec4(colour, opacity);
    #elif defined(GLOW)
      gl_FragColor = vec4(colour, opacity * pow(facing, 5.0));
    #elif defined(SHINING)
      gl_FragColor = vec4(mix(colour * vec3(0.9, 0.7, 0.4), colour + 0.25, facing * facing), opacity);
    #else
      gl_FragColor = vec4(lit(colour, normal, vSeen, 0.72, 1.0), opacity);
    #endif
  }
`;

interface Finish {
  colour: Vec;
  opacity?: number;
  /** Multiplies the radius. */
  swell?: number;
  /** How far toward the eye it is drawn. */
  lift?: number;
}

function cord(
  look: Look,
  geometry: BufferGeometry,
  finish: Finish,
  order: number,
  extra?: ShaderMaterialParameters,
): Mesh {
  const { colour, opacity = 1, swell = 1, lift = 0 } = finish;
  const uniforms = {
    colour: { value: colour },
    opacity: { value: opacity },
    swell: { value: swell },
    lift: { value: lift },
  };
  return drawn(geometry, shaded(look, { uniforms, vertexShader, fragmentShader, ...extra }), order);
}

const SEAM_COLOURS = 4;
const SEAM_RADIUS = 0.0075;
const CHEVRON_SIZE = 0.045;
const PALE_JADE: Vec = [0.66, 0.84, 0.73];

/** Seam i has i + 1 chevrons, so that colour is not all that tells seams apart. */
export function bordersOf({ chart, layout }: Form, look: Look): Group {
  const plain = look.theme === "plain";
  const group = new Group();
  const add = (colour: Vec, strands: Strand[]): void => {
    if (strands.length > 0) group.add(cord(look, tubesOf(strands), { colour }, ORDER.solid));
  };
  for (const [index, seam] of layout.seams.entries()) {
    const curves = [curveAlong(chart, seam.arrows[0]), ...chevronsOn(chart, seam, index + 1, CHEVRON_SIZE)];
    const strands = curves.map((curve, i) => ({ curve, radius: SEAM_RADIUS * (i === 0 ? 1 : 0.85) }));
    add(look.palette(`seam-${index % SEAM_COLOURS}`), strands);
  }
  const rims = freeEdgesOf(layout).map((edge) => ({ curve: curveAlong(chart, edge), radius: plain ? 0.006 : 0.011 }));
  add(plain ? look.palette("board-line") : PALE_JADE, rims);
  const beads = layout.cones.map(({ x, y }) => ({ curve: [placeOf(chart, x, y)], radius: 0.019 }));
  add(look.palette(plain ? "board-line" : "accent"), beads);
  return group;
}

/** Paths, drawn over the stones on both faces, and faintly where the shape hides them. */
export class Paths extends Group {
  private readonly passes: Mesh[];
  private readonly radius: number;
  private geometry = new BufferGeometry();
  private shown: Scene["paths"] = [];

  constructor(
    private readonly form: Form,
    look: Look,
  ) {
    super();
    const stone = Math.max(...form.frames.map(({ radius }) => radius));
    this.radius = Math.max(0.006, 0.12 * stone);
    const finish = { colour: look.palette("mark-path"), lift: 0.9 * stone };
    const over = { transparent: true, depthWrite: false };
    this.passes = [
      cord(look, this.geometry, { ...finish, opacity: 0.3 }, ORDER.hidden, {
        ...over,
        depthFunc: GreaterDepth,
        defines: { SHINING: true },
      }),
      cord(look, this.geometry, finish, ORDER.cord, { ...over, defines: { SHINING: true } }),
    ];
    if (look.theme === "moonlit") {
      const glow = { ...finish, swell: 4.5, opacity: 0.45 };
      this.passes.push(cord(look, this.geometry, glow, ORDER.glow, { ...over, defines: { GLOW: true } }));
    }
    this.add(...this.passes);
    this.visible = false;
  }

  show(paths: Scene["paths"]): void {
    if (paths === this.shown) return;
    this.shown = paths;
    // Each cell's way begins where the last one's ended, even across a seam, so they join into one curve.
    const curves = paths.map((path) =>
      path.flatMap((step, i) => curveThrough(this.form.chart, step).slice(i > 0 ? 1 : 0)),
    );
    this.geometry.dispose();
    this.geometry = tubesOf(curves.map((curve) => ({ curve, radius: this.radius })));
    for (const pass of this.passes) pass.geometry = this.geometry;
    this.visible = paths.length > 0;
  }
}
