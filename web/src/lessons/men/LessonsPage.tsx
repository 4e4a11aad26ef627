import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { translator } from "../../i18n/translate";
import type { MenGame } from "../../play/men/men-game";
import { rules } from "../../rules/client";
import { explain } from "../../rules/refusal";
import { query, replaceUrl } from "../../shell/router";
import { IconButton } from "../../ui/IconButton";
import { useImport } from "../../ui/useImport";
import { lessonText } from "../wording";
import type { StageProps } from "./LessonStage";
import type { Course } from "./lesson";
import { lessonFrom, lessonUrl } from "./links";
import messages from "./messages.json";
import { Tutor } from "./tutor";

const text = translator(messages);

const REPLY_MS = 700;

/** No board can be drawn before the rules arrive, so its code comes alongside them. */
const loadStage = () => import("./LessonStage");

interface Props {
  game: MenGame;
  /** The course is long, so it loads after the page, as the rules do. */
  load: () => Promise<{ default: Course }>;
}

export function LessonsPage({ game, load }: Props): JSX.Element {
  const course = useImport(load);
  const stage = useImport(loadStage);
  if (course.failed || stage.failed) return <Waiting failure={{ error: null }} onRetry={() => location.reload()} />;
  if (!course.module || !stage.module) return <Waiting />;
  return <Lessons game={game} course={course.module.default} Stage={stage.module.LessonStage} />;
}

function Lessons({
  game,
  course,
  Stage,
}: {
  game: MenGame;
  course: Course;
  Stage: ComponentType<StageProps>;
}): JSX.Element {
  const tutor = useMemo(() => new Tutor(game.name, rules, REPLY_MS), [game]);
  const lesson = lessonFrom(game.name, course, query.value);
  // The URL pins the lesson, or passing it would move the page on.
  const pinned = query.value.get("lesson") === lesson.name;
  useLayoutEffect(() => {
    if (!pinned) replaceUrl(lessonUrl(game.name, lesson));
  }, [pinned]);
  useEffect(() => {
    void tutor.open(lesson);
    return () => tutor.close();
  }, [tutor, lesson]);

  const { value: attempt } = tutor.attempt;
  const { value: failure } = tutor.failure;
  if (!attempt || failure) return <Waiting failure={failure} onRetry={() => void tutor.open(lesson)} />;
  return <Stage game={game} course={course} tutor={tutor} attempt={attempt} />;
}

function Waiting({ failure, onRetry }: { failure?: { error: unknown } | null; onRetry?: () => void }): JSX.Element {
  return (
    <div class="plain-page" role="status">
      <p>{failure ? explain(failure.error) : text("loading")}</p>
      {failure && onRetry && <IconButton labelled icon="restart" label={lessonText("retry")} onClick={onRetry} />}
    </div>
  );
}
