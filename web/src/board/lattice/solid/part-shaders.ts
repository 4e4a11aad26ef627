// Each part is a rectangle that faces the eye, on which a ball or a stick is shaded. Its edges are smooth at no cost.
import { SHAPES } from "./parts";

export const vertexShader = /* glsl */ `
  attribute vec4 start, end, paint;
  varying vec2 vPoint;
  varying vec3 vSeen;
  flat varying vec2 vAlong;
  flat varying float vHalfLength, vShape;
  flat varying vec4 vPaint;

  // Room for the smooth edge, in radii.
  const float ROOM = 1.6;

  void main() {
    float radius = start.w;
    vec3 a = (modelViewMatrix * vec4(start.xyz, 1.0)).xyz;
    vec3 b = (modelViewMatrix * vec4(end.xyz, 1.0)).xyz;
    vec3 middle = 0.5 * (a + b);
    // The ends are slid along their lines of sight to the middle's depth.
    a *= middle.z / a.z;
    b *= middle.z / b.z;
    float span = distance(a, b);
    vAlong = span > 1e-5 ? (b - a).xy / span : vec2(1.0, 0.0);
    vHalfLength = 0.5 * span / radius;
    vPoint = position.xy * vec2(vHalfLength + ROOM, ROOM);
    vSeen = 0.5 * (a + b) + radius * vec3(vPoint.x * vAlong + vPoint.y * vec2(-vAlong.y, vAlong.x), 0.0);
    vShape = end.w;
    vPaint = paint;
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`;

export const fragmentShader = /* glsl */ `
  uniform sampler2D flower, rabbit;
  varying vec2 vPoint;
  varying vec3 vSeen;
  flat varying vec2 vAlong;
  flat varying float vHalfLength, vShape;
  flat varying vec4 vPaint;

  vec3 ball(vec2 p, int shape, float pixel) {
    vec3 colour = vPaint.rgb;
    #ifdef PLAIN
      // A stick too thin for an outline keeps its own colour.
      float outline = clamp(0.5 + (length(p) - 1.0) / pixel + max(1.1, 0.1 / pixel), 0.0, 1.0);
      return pixel > 0.7 ? colour : mix(colour, vec3(0.0), outline);
    #else
      vec3 normal = vec3(p.x * vAlong + p.y * vec2(-vAlong.y, vAlong.x), sqrt(max(0.0, 1.0 - dot(p, p))));
      // The carving is on the side that faces the eye, and is worn away toward the rim.
      float carved = smoothstep(0.25, 0.6, normal.z);
      float blur = log2(64.0 * pixel);
      if (shape == ${SHAPES.mooncake}) {
        float height = textureLod(flower, 0.5 + 0.5 * p, blur).r;
        colour *= mix(vec3(1.35, 1.35, 1.2), mix(vec3(0.95), vec3(1.9, 2.0, 1.5), height * height), carved);
      } else if (shape == ${SHAPES.rabbit}) {
        colour *= mix(vec3(0.95), mix(vec3(0.7, 0.82, 0.76), vec3(0.95), textureLod(rabbit, 0.5 + 0.5 * p, blur).r), carved);
      }
      return lit(colour, normalize(normal), vSeen, 0.62, 0.9);
    #endif
  }

  void main() {
    int shape = int(vShape + 0.5);
    float pixel = length(vec2(dFdx(vPoint.y), dFdy(vPoint.y)));
    vec2 p = vec2(vPoint.x - clamp(vPoint.x, -vHalfLength, vHalfLength), vPoint.y);
    vec2 q = abs(p);
    vec3 colour = vPaint.rgb;
    float away = length(p) - 1.0;
    if (shape == ${SHAPES.ring}) {
      away = abs(away + 0.07) - max(0.07, 0.8 * pixel);
    } else if (shape == ${SHAPES.cross}) {
      away = max(abs(q.x - q.y) - 0.2, q.x + q.y - 1.5);
    } else if (shape == ${SHAPES.square}) {
      away = max(q.x, q.y) - 1.0;
      vec3 edge = colour.g > 0.6 ? vec3(0.05, 0.12, 0.1) : vec3(0.86, 0.66, 0.36);
      colour = mix(colour, edge, clamp(1.5 + away / pixel, 0.0, 1.0));
    } else {
      colour = ball(p, shape, pixel);
    }
    gl_FragColor = vec4(colour, vPaint.a * clamp(0.5 - away / pixel, 0.0, 1.0));
  }
`;
