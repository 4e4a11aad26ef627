// The rules page of chess or shogi.
import type { JSX } from "preact";
import { Diagram } from "../../board/flat/Diagram";
import { lookUp, type Translations, translator } from "../../i18n/translate";
import type { MenGame } from "../../play/men/men-game";
import { href } from "../../shell/router";
import { surfaceText } from "../../surfaces/surfaces";
import { Icon } from "../../ui/Icon";
import { SurfaceSection } from "../rules/SurfaceSection";
import { lessonText } from "../wording";
import type { Book, Plate } from "./book";
import messages from "./messages.json";
import { usePlate } from "./usePlate";
import "./rulebook.css";

const text = translator(messages);

interface Props {
  game: MenGame;
  book: Book;
  words: Record<string, Translations>;
}

export function Rulebook({ game, book, words }: Props): JSX.Element {
  const say = (key: string) => lookUp(words, key) ?? key;
  return (
    <article class="rules rulebook">
      <header>
        <h1>{say("heading")}</h1>
        <p>{say("lead")}</p>
        <div class="rules-links">
          <a class="button primary" href={href(`${game.name}/learn`)}>
            <Icon name="book" />
            {text("learn")}
          </a>
          {game.Preferences && <game.Preferences />}
        </div>
      </header>
      {book.chapters.map(({ name, points, plates }) => (
        <section key={name} class="rulebook-chapter panel">
          <h2>{say(name)}</h2>
          {points.length > 0 && (
            <ul>
              {points.map((point) => (
                <li key={point}>{say(point)}</li>
              ))}
            </ul>
          )}
          <div class="rulebook-plates">
            {plates.map((plate) => (
              <Figure key={plate.name} game={game} plate={plate} say={say} />
            ))}
          </div>
        </section>
      ))}
      {book.boards.map((plate) => (
        <Board key={plate.name} game={game} plate={plate} say={say} />
      ))}
    </article>
  );
}

interface PlateProps {
  game: MenGame;
  plate: Plate;
  say: (key: string) => string;
}

/** A diagram's proportions, which are needed before the rules have loaded. */
function shapeOf({ surface }: Plate): string {
  return surface === "plane" || surface === "cylinder" ? "plate-square" : "plate-long";
}

function Figure({ game, plate, say }: PlateProps): JSX.Element {
  const drawn = usePlate(game, plate);
  const name = say(plate.name);
  return (
    <figure>
      <div class={shapeOf(plate)}>{drawn && <Diagram {...drawn} label={text("diagram", { name })} />}</div>
      <figcaption>
        <strong>{name}</strong> {say(`${plate.name}Text`)}
      </figcaption>
    </figure>
  );
}

function Board({ game, plate, say }: PlateProps): JSX.Element {
  const { surface } = plate;
  const drawn = usePlate(game, plate);
  return (
    <SurfaceSection
      game={game}
      surface={surface}
      remark={say(`${plate.name}Text`)}
      diagram={
        <div class={shapeOf(plate)}>
          {drawn && <Diagram {...drawn} label={text("route", { surface: surfaceText(surface) })} />}
        </div>
      }
      caption={drawn && text("move", { route: drawn.route.join(" – ") })}
    >
      <a class="button" href={href(`${game.name}/learn`, { surface })}>
        <Icon name="book" />
        {lessonText("lessons")}
      </a>
    </SurfaceSection>
  );
}
