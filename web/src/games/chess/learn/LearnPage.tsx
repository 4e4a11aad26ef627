import type { JSX } from "preact";
import { LatePage } from "../../../ui/LatePage";

const loadCourse = () => import("./course");

export default function LearnPage(): JSX.Element {
  return <LatePage load={loadCourse} />;
}
