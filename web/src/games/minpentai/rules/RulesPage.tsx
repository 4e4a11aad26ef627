import type { JSX } from "preact";
import { translate, translator } from "../../../i18n/translate";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { useFragment } from "../../../ui/useFragment";
import hubMessages from "../hub/messages.json";
import { PieceList } from "../hub/PieceList";
import { Heading } from "../stage/Heading";
import { Example } from "./Example";
import { ILLUSTRATIONS } from "./illustrations";
import messages from "./messages.json";
import book from "./rules.json";
import { ORIGINS, Origin, Source } from "./Source";
import "./rules.css";

const text = translator({ ...hubMessages, ...messages });

const DATA_URL = "/minpentai/rules.json";

const PIECES = ["tower", "glider", "square", "rock"] as const;

export default function RulesPage(): JSX.Element {
  useFragment();
  return (
    <div class="mp-book">
      <div class="mp-book-contents">
        <Heading title={text("rules")} />
        <nav aria-label={text("contents")}>
          {book.sections.map(({ id, title }) => (
            <a key={id} href={`#${id}`}>
              {translate(title)}
            </a>
          ))}
        </nav>
      </div>
      <div class="mp-book-pages">
        <Summary />
        {book.sections.map((section) => (
          <Section key={section.id} {...section} />
        ))}
        <footer>
          <a class="button" href={DATA_URL}>
            <Icon name="code" />
            {text("asData")} <code translate={false}>{DATA_URL}</code>
          </a>
          <p>{text("credit")}</p>
        </footer>
      </div>
    </div>
  );
}

function Summary(): JSX.Element {
  return (
    <section class="panel mp-book-summary">
      <h2>{text("inShort")}</h2>
      <p>{text("pitch")}</p>
      <PieceList class="mp-book-pieces" kinds={PIECES} />
      <a class="button primary" href={href("minpentai/learn")}>
        <Icon name="hint" />
        {text("learnByPlaying")}
      </a>
      <dl class="mp-book-legend">
        {ORIGINS.map((origin) => (
          <div key={origin}>
            <dt>
              <Origin origin={origin} />
            </dt>
            <dd>{text(`${origin}Text`)}</dd>
          </div>
        ))}
      </dl>
      <small>{text("howToRead")}</small>
    </section>
  );
}

function Section({ id, title }: (typeof book.sections)[number]): JSX.Element {
  const illustrations = ILLUSTRATIONS[id];
  return (
    <section id={id} class="panel">
      <h2>{translate(title)}</h2>
      {illustrations && (
        <div class="mp-examples">
          {illustrations.map((illustration) => (
            <Example key={illustration.name} {...illustration} />
          ))}
        </div>
      )}
      <ul class="mp-book-rules">
        {book.rules
          .filter(({ section }) => section === id)
          .map((rule) => (
            <li key={rule.id}>
              <p>{translate(rule.text)}</p>
              <Source {...rule} />
            </li>
          ))}
      </ul>
    </section>
  );
}
