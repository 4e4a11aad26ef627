import type { JSX } from "preact";
import { LessonsPage } from "../lessons/course/LessonsPage";

const load = () => import("./print/Sheets");

export default function PrintPage(): JSX.Element {
  return <LessonsPage load={load} />;
}
