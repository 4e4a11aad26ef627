import type { ComponentChildren, JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { isDone } from "../../../lessons/progress";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { LESSONS } from "../learn/lessons";
import { RUNGS } from "../names";
import { storedWins } from "../solo/wins";
import { Demonstration } from "./Demonstration";
import messages from "./messages.json";
import { PieceList } from "./PieceList";
import "./hub.css";

const text = translator(messages);

const PIECES = ["tower", "glider", "square"] as const;

type WayName = "ladder" | "online" | "free" | "replay" | "rules" | "bots";

function Way({
  name,
  to,
  note,
  children,
}: {
  name: WayName;
  to: string;
  note?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <a class="panel" href={to}>
        <span class="mp-way-mark">{children}</span>
        <h3>
          {text(name)} {note && <small>{note}</small>}
        </h3>
        <p>{text(`${name}Text`)}</p>
      </a>
    </li>
  );
}

export default function MinpentaiPage(): JSX.Element {
  const beaten = new Set(storedWins().map(({ rung }) => rung)).size;
  const learned = LESSONS.filter((name) => isDone("minpentai", name)).length;
  return (
    <div class="mp-hub">
      <section class="mp-hero">
        <div class="mp-hero-words">
          <h1>{text("name")}</h1>
          <p>{text("pitch")}</p>
          <div class="mp-hero-links">
            <a class="button primary" href={href("minpentai/learn")}>
              <Icon name="hint" />
              {text("learn")}
              {learned > 0 && <small>{`${learned}/${LESSONS.length}`}</small>}
            </a>
            <a class="button" href={href("minpentai/practice")}>
              <Icon name="play" />
              {text("practice")}
            </a>
          </div>
        </div>
        <Demonstration />
        <PieceList class="mp-pieces" kinds={PIECES} />
      </section>
      <h2 class="visually-hidden">{text("ways")}</h2>
      <ul class="mp-ways">
        <Way name="ladder" to={href("minpentai/ladder")} note={beaten ? `${beaten}/${RUNGS.length}` : undefined}>
          <Icon name="ladder" />
        </Way>
        <Way name="online" to={href("lobby", { game: "minpentai" })}>
          <Icon name="people" />
        </Way>
        <Way name="free" to={href("minpentai/free")}>
          <Icon name="blocks" />
        </Way>
        <Way name="replay" to={href("minpentai/replay")}>
          <Icon name="eye" />
        </Way>
        <Way name="rules" to={href("minpentai/rules")}>
          <Icon name="book" />
        </Way>
        <Way name="bots" to="/minpentai/agents.md">
          <Icon name="code" />
        </Way>
      </ul>
      <p class="mp-credit">{text("credit")}</p>
    </div>
  );
}
