import type { JSX } from "preact";
import { useFragment } from "../../../ui/useFragment";
import { CrittersTabs } from "../Tabs";
import { type Block, CHAPTERS } from "./essay/chapters";
import { text } from "./essay/wording";
import { Figure } from "./Figure";
import { Formula, Prose } from "./Typeset";
import "./maths.css";

export default function MathsPage(): JSX.Element {
  useFragment();
  return (
    <article class="maths">
      <header>
        <CrittersTabs current="critters/maths" />
        <h1>{text("heading")}</h1>
        <p>{text("lead")}</p>
      </header>
      <nav aria-label={text("contents")}>
        <ol>
          {CHAPTERS.map(({ title }) => (
            <li key={title}>
              <a href={`#${title}`}>{text(title)}</a>
            </li>
          ))}
        </ol>
      </nav>
      {CHAPTERS.map(({ title, blocks }) => (
        <section key={title} id={title}>
          <h2>{text(title)}</h2>
          {blocks.map(setOut)}
        </section>
      ))}
    </article>
  );
}

function setOut(block: Block): JSX.Element {
  if (typeof block === "string") {
    return (
      <p key={block}>
        <Prose text={text(block)} />
      </p>
    );
  }
  if ("figure" in block) return <Figure key={block.caption} {...block} />;
  if ("formula" in block) {
    return (
      <div key={block.formula} class="maths-formula" data-stacked={block.stacked}>
        <div>
          {block.parts.map((source) => (
            <Formula key={source} source={source} display />
          ))}
        </div>
        <span>{`(${block.formula})`}</span>
      </div>
    );
  }
  const { theorem } = block;
  return (
    <div key={theorem} class="maths-theorem">
      <h3>{text(theorem)}</h3>
      <p>
        <Prose text={text(`${theorem}Claim`)} />
      </p>
      <p class="maths-proof">
        <i>{text("proof")}</i> <Prose text={text(`${theorem}Proof`)} />
      </p>
    </div>
  );
}
