import type { JSX } from "preact";
import { LessonsPage } from "../lessons/course/LessonsPage";

const load = () => import("./solve/Puzzles");

export default function PuzzlesPage(): JSX.Element {
  return <LessonsPage load={load} />;
}
