import type { JSX } from "preact";
import { LatePage } from "../ui/LatePage";

const load = () => import("./solve/Puzzles");

export default function PuzzlesPage(): JSX.Element {
  return <LatePage load={load} />;
}
