import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../../../ui/Choice";
import { Icon } from "../../../../ui/Icon";
import type { Tables } from "../../../../wire/automaton";
import { BLOCKS, Block, countOf } from "./Block";
import { useComputed } from "./useComputed";
import { text } from "./wording";

const TABLES = ["raw", "inverse", "even", "odd"] as const;

export default function Transitions(): JSX.Element | null {
  const tables = useComputed<Tables>("tables");
  const [shown, setShown] = useState<(typeof TABLES)[number]>("raw");
  if (!tables) return null;
  return (
    <>
      <div class="figure-transitions">
        {[0, 1, 2, 3, 4].map((count) => (
          <div key={count}>
            <b>{count}</b>
            <div>
              {BLOCKS.filter((block) => countOf(block) === count).map((from) => {
                const to = tables[shown][from] ?? from;
                return (
                  <span key={from} role="img" aria-label={text("becomes", { from, to })} data-stays={from === to}>
                    <Block block={from} />
                    <Icon name={from === to ? "equal" : "right"} />
                    <Block block={to} />
                  </span>
                );
              })}
            </div>
          </div>
        ))}
      </div>
      <Choice
        label={text("table")}
        note={text(`${shown}Note`)}
        value={shown}
        options={TABLES.map((value) => ({ value, label: text(value) }))}
        onChange={setShown}
      />
    </>
  );
}
