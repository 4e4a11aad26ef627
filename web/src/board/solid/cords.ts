// The material of whatever is drawn as a tube.
import type { BufferGeometry, Mesh, ShaderMaterialParameters } from "three";
import type { Vec } from "../shapes/vector";
import { drawn, type Look, shaded } from "./look";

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
  lift?: { value: number };
}

export function cord(
  look: Look,
  geometry: BufferGeometry,
  finish: Finish,
  order: number,
  extra?: ShaderMaterialParameters,
): Mesh {
  const { colour, opacity = 1, swell = 1, lift = { value: 0 } } = finish;
  const uniforms = {
    colour: { value: colour },
    opacity: { value: opacity },
    swell: { value: swell },
    lift,
  };
  return drawn(geometry, shaded(look, { uniforms, vertexShader, fragmentShader, ...extra }), order);
}
