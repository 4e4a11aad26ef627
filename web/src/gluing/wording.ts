import { seamLetter } from "../board/seam-marks";
import { locale } from "../i18n/locale";
import { translator } from "../i18n/translate";
import { explain, refusedWith } from "../rules/refusal";
import type { Cone, Fault } from "../wire/topology";
import { type Draft, type Edge, isMirrored, sameEdge, seamAt } from "./draft";
import messages from "./messages.json";
import { PRESETS } from "./presets";

export const text = translator(messages);

const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

function edgeText({ chart, way }: Edge): string {
  return text(`edge${way as 0 | 2 | 4 | 6}`, { chart: chart + 1 });
}

/** What a screen reader says of an edge. */
export function edgeLabel(draft: Draft, edge: Edge): string {
  const seam = seamAt(draft, edge);
  const other = seam?.arrows.find((arrow) => !sameEdge(arrow, edge));
  if (!seam || !other) return capitalised(text("free", { edge: edgeText(edge) }));
  const values = { edge: edgeText(edge), other: edgeText(other), letter: seamLetter(seam.mark) };
  return capitalised(text(isMirrored(seam) ? "gluedMirrored" : "glued", values));
}

/** What to do next, with an edge in hand or none. */
export function adviceText(draft: Draft, held: Edge | null): string {
  if (!held) return text("begin");
  const seam = seamAt(draft, held);
  if (!seam) return text("pickOther", { edge: edgeText(held) });
  return text(isMirrored(seam) ? "seamMirrors" : "seamPlain", { letter: seamLetter(seam.mark) });
}

export function faultText({ code, edges, charts }: Fault): string {
  const [edge = "", first = "", second = ""] = edges.map(edgeText);
  switch (code) {
    case "gluing_itself":
      return capitalised(text("itself", { edge }));
    case "gluing_twice":
      return capitalised(text("twice", { edge, first, second }));
    case "gluing_apart": {
      const list = new Intl.ListFormat(locale.value, { type: "disjunction" });
      return text("apart", { charts: list.format(charts.map((chart) => String(chart + 1))) });
    }
    case "gluing_syntax":
      return text("unreadable", { example: PRESETS.bottle.surface });
    default:
      return explain(refusedWith(code));
  }
}

export function angleText(degrees: number): string {
  return `${degrees}°`;
}

/** As "2 × 90°, 180°". */
export function conesText(cones: readonly Cone[]): string {
  const angles = cones.map(({ degrees }) => degrees).sort((a, b) => a - b);
  const groups = [...new Set(angles)].map((degrees) => {
    const count = angles.filter((angle) => angle === degrees).length;
    return (count > 1 ? `${count}\u00a0×\u00a0` : "") + angleText(degrees);
  });
  return groups.join(", ") || text("none");
}
