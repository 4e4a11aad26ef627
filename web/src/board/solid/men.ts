// The men of a scene. All who have the same outline are drawn in one call.
import { Color, Group, InstancedBufferAttribute, type InstancedMesh, type ShaderMaterial } from "three";
import type { Art } from "../scene";
import { Atlas, SLOT_SIZE } from "./atlas";
import { bodyOf, footprintOf } from "./bodies";
import { FACES, stanceOf } from "./frames";
import { fill, instanced, type Look, ORDER, shaded } from "./look";
import type { Standing } from "./standing";

const vertexShader = /* glsl */ `
  uniform float side;
  // His slot in the atlas, his opacity, and whether he turns upright to the viewer.
  attribute vec3 dress;
  varying vec3 vSeen, vNormal, vWall;
  varying vec2 vPicture;
  varying float vOpacity, vTop;

  void main() {
    mat4 toView = modelViewMatrix * instanceMatrix;
    if (dress.z > 0.5) {
      // The screen's upward, carried by the least turn that takes the line of sight to his top.
      vec3 top = normalize(toView[2].xyz);
      vec3 sight = vec3(0.0, 0.0, dot(top, toView[3].xyz) > 0.0 && top.z < 0.0 ? -1.0 : 1.0);
      vec3 forward = vec3(0.0, 1.0, 0.0) - top.y * (top + sight) / (1.0 + dot(top, sight));
      float radius = length(toView[0].xyz);
      toView[0].xyz = radius * cross(forward, top);
      toView[1].xyz = radius * forward;
    }
    vSeen = (toView * vec4(position, 1.0)).xyz;
    vNormal = mat3(toView) * normal;
    vWall = instanceColor * (0.7 + 0.3 * position.z);
    float row = floor((dress.x + 0.5) / side);
    vec2 inSlot = 0.5 + vec2(position.x, -position.y) * ${(50 / SLOT_SIZE).toFixed(5)};
    vPicture = (vec2(dress.x - row * side, row) + inSlot) / side;
    vOpacity = dress.y;
    vTop = normal.z;
    gl_Position = projectionMatrix * vec4(vSeen, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D pictures;
  varying vec3 vSeen, vNormal, vWall;
  varying vec2 vPicture;
  varying float vOpacity, vTop;

  void main() {
    vec4 paint = texture2D(pictures, vPicture, -0.6);
    if (vTop < 0.5) paint = vec4(vWall, 1.0);
    if (paint.a < 0.1) discard;
    vec3 colour = paint.rgb / paint.a;
    // A top is flat, so a highlight would drown the whole of its picture at once.
    vec3 shaded = lit(colour, normalize(vNormal), vSeen, 0.7, 0.0);
    gl_FragColor = vec4(mix(shaded, colour, 0.6 * vTop), paint.a * vOpacity);
  }
`;

const FAINT = 0.6;

/** All the men who share an outline. */
interface Squad {
  mesh: InstancedMesh;
  dress: InstancedBufferAttribute;
}

/** What is the same for every man with one picture. */
interface Kit {
  squad: Squad;
  wall: Color;
}

export class Men extends Group {
  private readonly atlas: Atlas;
  private readonly material: ShaderMaterial;
  private readonly squads = new Map<string, Squad>();
  private readonly kits = new Map<Art["id"], Kit>();

  constructor(
    private readonly cells: number,
    private readonly look: Look,
  ) {
    super();
    this.atlas = new Atlas(look);
    const uniforms = { pictures: this.atlas.pictures, side: this.atlas.side };
    this.material = shaded(look, { uniforms, vertexShader, fragmentShader, transparent: true });
  }

  /** Every man has a twin on the other face, for boards that have no inside and for one that is seen through. */
  show(standing: readonly Standing[], seeThrough: boolean): void {
    const men = standing.flatMap((one) => {
      const { art } = one.piece;
      return art ? [{ ...one, art, ...this.kitOf(art) }] : [];
    });
    this.atlas.stock(men.map(({ art }) => art));
    for (const squad of this.squads.values()) {
      const { mesh, dress } = squad;
      const twins = men.filter((man) => man.squad === squad).flatMap((man) => FACES.map((face) => ({ ...man, face })));
      for (const [i, { art, wall, piece, faint }] of twins.entries()) {
        dress.setXYZ(i, this.atlas.slotOf(art), faint ? FAINT : 1, Number(piece.facing === undefined));
        mesh.setColorAt(i, wall);
      }
      fill(
        mesh,
        twins.map(({ frame, face, piece, scale }) => stanceOf(frame, face, piece.facing ?? 0, scale)),
      );
      dress.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
      // Their edges blend smoothly into a board that is drawn first, but glass must be drawn over them.
      mesh.renderOrder = seeThrough ? ORDER.solid : ORDER.preview;
    }
  }

  /** Kept, since the men are shown again at every hover and in every frame while one settles. */
  private kitOf(art: Art): Kit {
    const kit = this.kits.get(art.id) ?? { squad: this.squadOf(art), wall: this.wallOf(art) };
    this.kits.set(art.id, kit);
    return kit;
  }

  private wallOf({ layers }: Art): Color {
    return new Color().fromArray(this.look.palette((layers[0]?.fill ?? "--man-outline").slice(2)));
  }

  private squadOf(art: Art): Squad {
    const footprint = footprintOf(art);
    const key = footprint.join();
    const known = this.squads.get(key);
    if (known) return known;
    const capacity = FACES.length * this.cells;
    const dress = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3);
    const mesh = instanced(bodyOf(footprint).setAttribute("dress", dress), this.material, ORDER.solid, capacity);
    const squad = { mesh, dress };
    this.squads.set(key, squad);
    this.add(mesh);
    return squad;
  }
}
