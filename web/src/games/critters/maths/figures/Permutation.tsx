import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../../../ui/Choice";
import { Icon } from "../../../../ui/Icon";
import type { Tables } from "../../../../wire/automaton";
import { BLOCKS, Block, countOf } from "./Block";
import { useComputed } from "./useComputed";
import { text } from "./wording";

/** By count, so that the lines show n going to 4 − n. */
const ORDER = [...BLOCKS].sort((a, b) => countOf(a) - countOf(b));

export default function Permutation(): JSX.Element | null {
  const tables = useComputed<Tables>("tables");
  const [times, setTimes] = useState(1);
  const [followed, setFollowed] = useState(1);
  const power = tables?.powers[times - 1];
  if (!tables || !power) return null;
  const visited = [followed, ...tables.powers.map((table) => table[followed] ?? followed)];
  const cycle = visited.slice(0, visited.indexOf(followed, 1));
  return (
    <>
      <div class="figure-permutation">
        <div role="radiogroup" aria-label={text("follow")}>
          {ORDER.map((block) => (
            <label key={block} data-chosen={block === followed}>
              <input
                type="radio"
                name="block"
                aria-label={text("block", { block })}
                checked={block === followed}
                onChange={() => setFollowed(block)}
              />
              <Block block={block} />
            </label>
          ))}
        </div>
        <svg viewBox="0 0 16 4" preserveAspectRatio="none" aria-hidden="true">
          {ORDER.map((block, i) => {
            const [from, to] = [i + 0.5, ORDER.indexOf(power[block] ?? block) + 0.5];
            return <path key={block} d={`M${from} 0C${from} 2 ${to} 2 ${to} 4`} data-chosen={block === followed} />;
          })}
        </svg>
        <div>
          {ORDER.map((block) => (
            <span key={block} data-chosen={block === power[followed]}>
              <Block block={block} />
            </span>
          ))}
        </div>
      </div>
      <div class="figure-controls">
        <Choice
          label={text("times")}
          value={times}
          options={tables.powers.map((_, i) => ({ value: i + 1, label: String(i + 1) }))}
          onChange={setTimes}
        />
        <div class="figure-cycle">
          <span>{text("cycle", { length: cycle.length })}</span>
          <div role="img" aria-label={[...cycle, followed].join(" → ")}>
            {cycle.flatMap((block) => [
              <Block key={block} block={block} />,
              <Icon key={`after ${block}`} name="right" />,
            ])}
            <Block block={followed} />
          </div>
        </div>
      </div>
    </>
  );
}
