import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { explain } from "../../../rules/refusal";
import { useImport } from "../../../ui/useImport";
import { useSight } from "../../../ui/useSight";
import type { FigureBlock } from "./essay/chapters";
import { text } from "./essay/wording";
import { StandContext } from "./stand";
import { Prose } from "./Typeset";
import "./figures/figures.css";

/** Neither a figure's code nor the WebAssembly is fetched until it nears the screen. */
export function Figure({ figure, caption, load }: FigureBlock): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const sight = useSight(element, "200px");
  return (
    <figure ref={element} id={`figure-${figure}`} class="panel maths-figure">
      <div data-loading={text("loading")}>{sight !== "unseen" && <Live load={load} inSight={sight === "in"} />}</div>
      <figcaption>
        <b>{text("figure", { number: figure })}</b> <Prose text={text(caption)} />
      </figcaption>
    </figure>
  );
}

function Live({ load, inSight }: Pick<FigureBlock, "load"> & { inSight: boolean }): JSX.Element | null {
  const { module, failed } = useImport(load);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const stand = useMemo(() => ({ inSight, fail: (error: unknown) => setFailure({ error }) }), [inSight]);
  if (failed) return <p role="alert">{text("figureFailed")}</p>;
  if (failure) {
    return (
      <div class="figure-controls" role="alert">
        <p>{explain(failure.error)}</p>
        <button type="button" class="button" onClick={() => setFailure(null)}>
          {text("retry")}
        </button>
      </div>
    );
  }
  return <StandContext.Provider value={stand}>{module && <module.default />}</StandContext.Provider>;
}
