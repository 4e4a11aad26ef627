import type { JSX } from "preact";
import { lookUp, type Translations, translator } from "../../i18n/translate";
import type { Described } from "../../play/grid-game";
import { href } from "../../shell/router";
import { surfaceText } from "../../surfaces/surfaces";
import { Icon } from "../../ui/Icon";
import { lessonText } from "../wording";
import type { Book, Engraver, Plate } from "./book";
import messages from "./messages.json";
import { SurfaceSection } from "./SurfaceSection";
import "./rulebook.css";

const text = translator(messages);

interface Props<P extends Plate> {
  game: Described;
  engraver: Engraver<P>;
  book: Book<P>;
  words: Record<string, Translations>;
}

export function Rulebook<P extends Plate>({ game, engraver, book, words }: Props<P>): JSX.Element {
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
              <Figure key={plate.name} engraver={engraver} plate={plate} say={say} />
            ))}
          </div>
        </section>
      ))}
      {book.boards.map((plate) => (
        <Board key={plate.name} game={game} engraver={engraver} plate={plate} say={say} />
      ))}
    </article>
  );
}

interface PlateProps<P extends Plate> {
  engraver: Engraver<P>;
  plate: P;
  say: (key: string) => string;
}

function shapeOf<P extends Plate>(engraver: Engraver<P>, plate: P): string {
  return engraver.isLong(plate) ? "plate-long" : "plate-square";
}

function Figure<P extends Plate>({ engraver, plate, say }: PlateProps<P>): JSX.Element {
  const drawn = engraver.usePlate(plate);
  const name = say(plate.name);
  return (
    <figure>
      <div class={shapeOf(engraver, plate)}>
        {drawn && <engraver.Diagram {...drawn} label={text("diagram", { name })} />}
      </div>
      <figcaption>
        <strong>{name}</strong> {say(`${plate.name}Text`)}
      </figcaption>
    </figure>
  );
}

function Board<P extends Plate>({ game, engraver, plate, say }: PlateProps<P> & { game: Described }): JSX.Element {
  const { surface } = plate;
  const drawn = engraver.usePlate(plate);
  return (
    <SurfaceSection
      game={game}
      surface={surface}
      remark={say(`${plate.name}Text`)}
      diagram={
        <div class={shapeOf(engraver, plate)}>
          {drawn && <engraver.Diagram {...drawn} label={engraver.boardLabel(surfaceText(surface))} />}
        </div>
      }
      caption={drawn?.caption}
    >
      <a class="button" href={href(`${game.name}/learn`, { surface })}>
        <Icon name="book" />
        {lessonText("lessons")}
      </a>
    </SurfaceSection>
  );
}
