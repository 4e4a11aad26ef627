// What all the materials share: the theme, the lights and the order of drawing.
import {
  type BufferGeometry,
  InstancedMesh,
  type Material,
  type Matrix4,
  Mesh,
  type Object3D,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from "three";
import { type Palette, paletteAt, type Theme } from "../shapes/palette";
import { EYE_DISTANCE } from "./camera";

/** Colours stay in sRGB from the style sheet to the screen, so that they match the flat view's. */
export interface Look {
  theme: Theme;
  palette: Palette;
  /** The font family of the men's glyphs. */
  glyphFont: string;
}

/** The look in force at an element. */
export function lookAt(element: Element, theme: Theme): Look {
  return { theme, palette: paletteAt(element), glyphFont: getComputedStyle(element).getPropertyValue("--font-glyph") };
}

/** The order in which the parts are drawn. The board comes after what it may show through itself. */
export const ORDER = {
  veil: 0,
  solid: 1,
  depth: 2,
  board: 3,
  preview: 4,
  hidden: 5,
  glow: 6,
  cord: 7,
  mark: 8,
} as const;

const VERTEX_PRELUDE = /* glsl */ `
  // Slides a point along its line of sight. It is seen in the same place, but over its neighbours, on either face.
  vec4 lifted(vec4 seen, float lift) {
    return vec4(seen.xyz - normalize(seen.xyz) * lift, 1.0);
  }
`;

// The lights ride with the camera, so that no side of a shape is ever in the dark.
const FRAGMENT_PRELUDE = /* glsl */ `
  const vec3 MOON = vec3(-0.48, 0.62, 0.62);
  const vec3 MOONLIGHT = vec3(0.85, 0.95, 1.0);
  const vec3 LANTERN = vec3(0.85, -0.5, 0.1);
  const vec3 LANTERN_LIGHT = vec3(0.95, 0.52, 0.14);

  // Light wraps far round the body, as it does in a stone that it can enter.
  vec3 lit(vec3 colour, vec3 normal, vec3 seen, float ambient, float polish) {
    vec3 toEye = -normalize(seen);
    float facing = clamp(dot(normal, toEye), 0.0, 1.0);
    #ifdef PLAIN
      return colour * (0.7 + 0.22 * sqrt(facing) + 0.13 * dot(normal, MOON));
    #else
      float moon = 0.5 + 0.5 * dot(normal, MOON);
      float body = mix(ambient, 1.16, moon * moon) * (0.94 + 0.2 * (seen.z + ${EYE_DISTANCE.toFixed(2)}));
      float mirror = clamp(dot(normal, normalize(MOON + toEye)), 0.0, 1.0);
      float gloss = 0.42 * mirror / (260.0 - 259.0 * mirror) + 0.1 * mirror / (16.0 - 15.0 * mirror);
      float rim = (1.0 - facing) * (1.0 - facing);
      float cool = polish * gloss + 0.3 * rim * max(0.0, 0.3 + dot(normal.xy, MOON.xy));
      float warm = 1.4 * rim * (1.0 - facing) * max(0.0, dot(normal, LANTERN));
      return colour * body + MOONLIGHT * cool + LANTERN_LIGHT * warm;
    #endif
  }
`;

/** A material whose shaders may call `lifted` and `lit`, and test for `PLAIN`. */
export function shaded(look: Look, parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({
    ...parameters,
    defines: { ...parameters.defines, PLAIN: look.theme === "plain" },
    vertexShader: VERTEX_PRELUDE + parameters.vertexShader,
    fragmentShader: FRAGMENT_PRELUDE + parameters.fragmentShader,
  });
}

export function drawn(geometry: BufferGeometry, material: Material, order: number): Mesh {
  const mesh = new Mesh(geometry, material);
  mesh.renderOrder = order;
  mesh.frustumCulled = false;
  return mesh;
}

export function instanced(
  geometry: BufferGeometry,
  material: Material,
  order: number,
  capacity: number,
): InstancedMesh {
  return Object.assign(new InstancedMesh(geometry, material, capacity), { renderOrder: order, frustumCulled: false });
}

/** Shows one copy of a mesh for each matrix. */
export function fill(mesh: InstancedMesh, matrices: readonly Matrix4[]): void {
  for (const [i, matrix] of matrices.entries()) mesh.setMatrixAt(i, matrix);
  mesh.count = matrices.length;
  mesh.visible = matrices.length > 0;
  mesh.instanceMatrix.needsUpdate = true;
}

/** Frees the geometries, materials and textures of everything under an object. */
export function release(root: Object3D): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const material: ShaderMaterial = object.material;
    for (const { value } of Object.values(material.uniforms)) {
      if (value?.isTexture) (value as Texture).dispose();
    }
    material.dispose();
    object.geometry.dispose();
    if (object instanceof InstancedMesh) object.dispose();
  });
}
