import type { JSX } from "preact";
import type { Survey } from "../wire/topology";
import { topologyName } from "./names/names";
import { conesText, faultText, text } from "./wording";

/** The surface's name and invariants, or why it has none. */
export function SurfaceCard({ survey: { topology, cones, fault } }: { survey: Survey }): JSX.Element {
  if (!topology) {
    return (
      <section class="gluing-card">
        <h2>{text("notYet")}</h2>
        <p>{fault && faultText(fault)}</p>
      </section>
    );
  }
  const { orientable, euler, boundaries } = topology;
  const facts = [
    [text("orientable"), text(orientable ? "yes" : "no"), text(orientable ? "orientableYes" : "orientableNo")],
    [text("euler"), String(euler).replace("-", "−"), text("eulerNote")],
    [text("boundaries"), String(boundaries || text("none")), text("boundariesNote")],
    [text("cones"), conesText(cones), text("conesNote")],
  ];
  return (
    <section class="gluing-card">
      <h2>{topologyName(topology)}</h2>
      <dl>
        {facts.map(([term, value, note]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
            <dd class="note">{note}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
