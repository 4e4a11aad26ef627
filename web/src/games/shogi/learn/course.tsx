import { Lessons } from "../../../lessons/course/Lessons";
import { menCourse } from "../../../lessons/men/course";
import type { MenLesson } from "../../../lessons/men/lesson";
import { shogi } from "../shogi";
import lessons from "./lessons.json";
import words from "./messages.json";

const course = menCourse(shogi, lessons as MenLesson[], words);

export default () => <Lessons course={course} />;
