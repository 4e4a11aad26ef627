// What the two kinds of stone are made of. Each has radius 1, with z through its two like faces.
import { BufferGeometry, Float32BufferAttribute, type ShaderMaterial, type Texture } from "three";
import type { Owner } from "../scene";
import { flower, LOBES, rabbit, reliefOf } from "./carvings";
import { STONE_THICKNESS } from "./frames";
import { type Look, shaded } from "./look";

interface Stoneware {
  geometry: BufferGeometry;
  solid: ShaderMaterial;
  faint: ShaderMaterial;
}

/** A ring's radius and its height as a share of the half thickness, from the front's centre to the equator. */
type Profile = readonly (readonly [radius: number, height: number])[];

const PEBBLE: Profile = [0, 22, 42, 60, 76, 90].map((degrees) => {
  const angle = (degrees * Math.PI) / 180;
  return [Math.sin(angle), Math.cos(angle)];
});

const CAKE: Profile = [
  [0, 0.92],
  [0.68, 0.88],
  [0.86, 0.78],
  [0.97, 0.5],
  [1, 0],
];

/** Turns a profile about z and mirrors it behind. `flute` is the depth of the scallops in the rim. */
function turned(profile: Profile, segments: number, flute: number): BufferGeometry {
  const rings = [
    ...profile,
    ...profile
      .toReversed()
      .slice(1)
      .map(([radius, height]) => [radius, -height] as const),
  ];
  const positions: number[] = [];
  const indices: number[] = [];
  for (const [ring, [radius, height]] of rings.entries()) {
    for (let segment = 0; segment < segments; segment++) {
      const angle = (2 * Math.PI * segment) / segments;
      const reach = radius * (1 - flute * radius ** 4 * (1 - Math.abs(Math.cos((LOBES * angle) / 2))));
      positions.push(reach * Math.cos(angle), reach * Math.sin(angle), height * STONE_THICKNESS);
      const here = ring * segments + segment;
      const next = ring * segments + ((segment + 1) % segments);
      if (ring > 0) indices.push(here - segments, here, next, here - segments, next, next - segments);
    }
  }
  const geometry = new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.computeVertexNormals();
  return geometry;
}

const vertexShader = /* glsl */ `
  varying vec3 vLocal, vSeen, vNormal, vRight, vUp;

  void main() {
    mat4 toView = modelViewMatrix * instanceMatrix;
    vLocal = position;
    vSeen = (toView * vec4(position, 1.0)).xyz;
    vRight = normalize(toView[0].xyz);
    vUp = normalize(toView[1].xyz);
    // The copies of a pole's vertex would each lean their own way.
    vNormal = normalize(mat3(toView) * (length(position.xy) < 1e-4 ? position : normal));
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 colour, outline;
  uniform float opacity;
  uniform sampler2D relief;
  varying vec3 vLocal, vSeen, vNormal, vRight, vUp;

  float heightAt(vec2 point) {
    return texture2D(relief, 0.5 + 0.5 * point, 0.6).r;
  }

  void main() {
    vec3 normal = normalize(vNormal);
    #ifdef PLAIN
      // Measured on the ball that the stone is squashed from, so that the outline is even from every side.
      vec3 unsquash = vec3(1.0, 1.0, ${(1 / STONE_THICKNESS).toFixed(2)});
      vec3 toEye = -vSeen * mat3(vRight, vUp, cross(vRight, vUp));
      float facing = dot(normalize(vLocal * unsquash), normalize(toEye * unsquash));
      float inside = (facing - 0.52) / max(fwidth(facing), 1e-5);
      gl_FragColor = vec4(mix(outline, colour, clamp(inside + 0.5, 0.0, 1.0)), opacity);
    #else
      // The back is carved the right way round too.
      float face = vLocal.z < 0.0 ? -1.0 : 1.0;
      vec2 point = vec2(face * vLocal.x, vLocal.y);
      vec2 step = vec2(0.018, 0.0);
      vec2 before = vec2(heightAt(point - step), heightAt(point - step.yx));
      vec2 after = vec2(heightAt(point + step), heightAt(point + step.yx));
      float height = dot(before + after, vec2(0.25));
      vec2 slope = after - before;
      normal = normalize(normal - 0.9 * (face * slope.x * vRight + slope.y * vUp));
      #ifdef BAKED
        // Egg wash browns the high parts to gold.
        vec3 crust = mix(0.62 * colour, colour * vec3(1.7, 1.8, 1.4), height * height);
        gl_FragColor = vec4(lit(crust, normal, vSeen, 0.5, 0.9), opacity);
      #else
        vec3 stone = colour * mix(vec3(0.62, 0.76, 0.7), vec3(0.93), height);
        gl_FragColor = vec4(lit(stone, normal, vSeen, 0.78, 0.45), opacity);
      #endif
    #endif
  }
`;

/** Owner 0 has mooncakes and owner 1 jade rabbits, or in the plain theme black and white stones. */
export function stonewareOf(owner: Owner, look: Look): Stoneware {
  const carved = look.theme === "moonlit";
  const baked = carved && owner === 0;
  const relief: Texture | null = carved ? reliefOf(baked ? flower : rabbit) : null;
  const material = (opacity: number): ShaderMaterial =>
    shaded(look, {
      vertexShader,
      fragmentShader,
      defines: { BAKED: baked },
      transparent: opacity < 1,
      depthWrite: opacity === 1,
      uniforms: {
        colour: { value: look.palette(owner === 0 ? "stone-dark" : "stone-light") },
        outline: { value: look.palette("stone-dark") },
        opacity: { value: opacity },
        relief: { value: relief },
      },
    });
  const geometry = baked ? turned(CAKE, 4 * LOBES, 0.13) : turned(PEBBLE, 28, 0);
  return { geometry, solid: material(1), faint: material(0.6) };
}
