// All the parts as one instanced mesh. Sorted from back to front, any of them may be as faint as it likes.
import {
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  MathUtils,
  PlaneGeometry,
  type Vector3,
} from "three";
import type { Vec } from "../../shapes/vector";
import { flower, rabbit, reliefOf } from "../../solid/carvings";
import { drawn, type Look, ORDER, shaded } from "../../solid/look";
import { fragmentShader, vertexShader } from "./part-shaders";
import { type Part, SHAPES } from "./parts";

/** Fading runs between these distances behind the middle of the lattice, in its radii. */
const HAZE = { from: -0.45, to: 0.7 };

export class Cloud extends Group {
  private readonly geometry = new InstancedBufferGeometry();
  private readonly start: InstancedBufferAttribute;
  private readonly end: InstancedBufferAttribute;
  private readonly paint: InstancedBufferAttribute;
  private readonly colours = new Map<string, Vec>();

  constructor(
    capacity: number,
    private readonly look: Look,
  ) {
    super();
    const square = new PlaneGeometry(2, 2);
    this.geometry.setIndex(square.index).setAttribute("position", square.getAttribute("position"));
    const attribute = (name: string): InstancedBufferAttribute => {
      const values = new InstancedBufferAttribute(new Float32Array(4 * capacity), 4).setUsage(DynamicDrawUsage);
      this.geometry.setAttribute(name, values);
      return values;
    };
    this.start = attribute("start");
    this.end = attribute("end");
    this.paint = attribute("paint");
    const material = shaded(look, {
      vertexShader,
      fragmentShader,
      uniforms: { flower: { value: reliefOf(flower) }, rabbit: { value: reliefOf(rabbit) } },
      transparent: true,
      depthWrite: false,
    });
    this.add(drawn(this.geometry, material, ORDER.preview));
  }

  show(parts: readonly Part[], eye: Vector3): void {
    const sorted = parts
      .map((part) => ({ part, depth: (part.from.distanceTo(eye) + part.to.distanceTo(eye)) / 2 - eye.length() }))
      .sort((a, b) => b.depth - a.depth);
    for (const [i, { part, depth }] of sorted.entries()) {
      const { from, to, radius, shape, token, opacity, fade } = part;
      this.start.setXYZW(i, from.x, from.y, from.z, radius);
      this.end.setXYZW(i, to.x, to.y, to.z, SHAPES[shape]);
      this.paint.setXYZW(
        i,
        ...this.colourOf(token),
        opacity * (1 - fade * MathUtils.smoothstep(depth, HAZE.from, HAZE.to)),
      );
    }
    this.geometry.instanceCount = sorted.length;
    this.start.needsUpdate = this.end.needsUpdate = this.paint.needsUpdate = true;
  }

  private colourOf(token: string): Vec {
    const colour = this.colours.get(token) ?? this.look.palette(token);
    this.colours.set(token, colour);
    return colour;
  }
}
