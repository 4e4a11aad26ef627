import type { JSX } from "preact";
import { LessonsPage } from "../../../lessons/men/LessonsPage";
import { chess } from "../chess";

const loadCourse = () => import("./course");

export default function LearnPage(): JSX.Element {
  return <LessonsPage game={chess} load={loadCourse} />;
}
