import type { JSX } from "preact";
import { Icon } from "../ui/Icon";
import { isDone } from "./progress";
import { lessonText } from "./wording";
import "./syllabus.css";

interface Props {
  game: string;
  lessons: readonly { name: string; title: string; url: string }[];
  current: string;
}

/** Links to lessons, each with its number or, once it is done, a tick. */
export function Syllabus({ game, lessons, current }: Props): JSX.Element {
  return (
    <nav class="syllabus" aria-label={lessonText("lessons")}>
      <ol>
        {lessons.map(({ name, title, url }, i) => (
          <li key={name}>
            <a href={url} aria-current={name === current ? "step" : undefined}>
              {isDone(game, name) ? (
                <b class="done" role="img" aria-label={lessonText("done")}>
                  <Icon name="check" />
                </b>
              ) : (
                <b aria-hidden="true">{i + 1}</b>
              )}
              {title}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
