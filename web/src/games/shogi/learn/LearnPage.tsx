import type { JSX } from "preact";
import { LessonsPage } from "../../../lessons/men/LessonsPage";
import { shogi } from "../shogi";

const loadCourse = () => import("./course");

export default function LearnPage(): JSX.Element {
  return <LessonsPage game={shogi} load={loadCourse} />;
}
