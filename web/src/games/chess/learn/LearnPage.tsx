import type { JSX } from "preact";
import { LessonsPage } from "../../../lessons/course/LessonsPage";

const loadCourse = () => import("./course");

export default function LearnPage(): JSX.Element {
  return <LessonsPage load={loadCourse} />;
}
