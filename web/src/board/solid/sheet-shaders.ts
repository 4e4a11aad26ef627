// How the board is coloured: jade, squares, grid lines, tinted cells and the pieces' shadows.

export const vertexShader = /* glsl */ `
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

export const fragmentShader = /* glsl */ `
  uniform vec3 board, deep, ink, highlight, lightSquare, darkSquare;
  uniform vec4 ruled;
  uniform vec2 hovered;
  uniform float lineWidth, opacity;
  uniform highp sampler2D stones, tints, stars;
  varying vec3 vPlace, vSeen, vNormal;
  varying vec2 vPoint, vGrain;

  const vec3 MILK = vec3(0.84, 0.96, 0.87);

  // The size of a pixel, in cells.
  vec2 pixelSize() {
    vec2 dx = dFdx(vPoint), dy = dFdy(vPoint);
    return max(sqrt(dx * dx + dy * dy), 1e-6);
  }

  // How much of this pixel the grid covers.
  float grid() {
    vec2 pixel = pixelSize();
    vec2 width = min(vec2(lineWidth), 0.12 / pixel);
    vec2 lines = clamp(0.5 * width + 0.5 - abs(fract(vPoint + LINE_SHIFT) - 0.5) / pixel, vec2(0.0), min(width, 1.0));
    vec2 beyond = max(ruled.xy - vPoint, vPoint - ruled.zw) / pixel;
    #ifdef STARRED
      float star = texelFetch(stars, clamp(ivec2(vPoint), ivec2(0), textureSize(stars, 0) - 1), 0).a;
      lines = max(lines, star * clamp(0.5 + (0.12 - length(fract(vPoint) - 0.5)) / pixel.x, 0.0, 1.0));
    #endif
    return max(lines.x, lines.y) * clamp(0.5 * lineWidth + 0.5 - max(beyond.x, beyond.y), 0.0, 1.0);
  }

  // The colour of a chequered board here, blended over one pixel at the edge of a square.
  vec3 chequer() {
    vec2 waves = clamp((1.0 - 2.0 * abs(mod(vPoint + 0.5, 2.0) - 1.0)) / pixelSize(), -1.0, 1.0);
    return mix(darkSquare, lightSquare, 0.5 + 0.5 * waves.x * waves.y);
  }

  vec3 tinted(vec3 colour) {
    #ifdef SQUARES
      vec4 tint = texelFetch(tints, clamp(ivec2(vPoint), ivec2(0), textureSize(tints, 0) - 1), 0);
      colour = mix(colour, tint.rgb, tint.a);
    #endif
    return colour;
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
    float milk = cloud * (0.1 * cloud + 0.36 * vein) + 0.07 * thread;
    #ifdef CHEQUERED
      vec3 colour = mix(chequer() * (0.88 + 0.1 * cloud), MILK, 0.4 * milk);
    #else
      vec3 colour = mix(mix(deep, board, min(1.0, 1.5 * cloud)), MILK, milk);
    #endif
    return mix(tinted(colour), 0.7 * ink, SHADOW * shadow());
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
      #if defined(PLAIN) && defined(CHEQUERED)
        vec3 colour = tinted(chequer());
        float line = grid();
      #elif defined(PLAIN)
        vec3 colour = tinted(board);
        float line = grid();
      #else
        vec3 colour = jade();
        float line = 0.8 * grid();
      #endif
      #ifdef CHEQUERED
        // Squares need ruling only where the board is too faint to show their colours.
        line *= 1.0 - opacity;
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
