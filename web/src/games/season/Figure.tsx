import type { ComponentChildren, JSX } from "preact";

/** One entry of a `<dl class="season-figures">`. */
export function Figure({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
