// What a classified surface is called.
import { translator } from "../../i18n/translate";
import { surfaceText } from "../../surfaces/surfaces";
import type { Survey, Topology } from "../../wire/topology";
import { PRESET_NAMES, PRESETS, type Preset } from "../presets";
import messages from "./messages.json";

const text = translator(messages);

function closedName({ orientable, genus }: Topology): string {
  const named = (orientable ? (["sphere", "torus", "genus2"] as const) : ([null, "projective", "klein"] as const))[
    genus
  ];
  return named ? surfaceText(named) : text(orientable ? "ofGenus" : "ofCrossCaps", { count: genus });
}

export function topologyName(topology: Topology): string {
  const { orientable, genus, boundaries } = topology;
  if (boundaries === 0) return closedName(topology);
  if (!orientable && genus === 1 && boundaries === 1) return surfaceText("mobius");
  const planar = genus === 0 && [text("disc"), surfaceText("cylinder"), text("pants")][boundaries - 1];
  return planar || text(boundaries === 1 ? "withHole" : "withHoles", { name: closedName(topology), count: boundaries });
}

export function presetName(preset: Preset): string {
  return text(preset);
}

/** A preset goes by its own name, since a cube is more than a sphere. */
export function boardName({ surface, topology }: Survey): string {
  const preset = PRESET_NAMES.find((name) => PRESETS[name].surface === surface);
  return preset ? presetName(preset) : topology ? topologyName(topology) : surfaceText("custom");
}

/** Tells a board from others of the same surface. */
export function boardLabel(found: Survey): string {
  return text(found.charts === 1 ? "oneChart" : "charts", { name: boardName(found), count: found.charts });
}

export function ownBoardsText(key: "yourBoards" | "edit"): string {
  return text(key);
}
