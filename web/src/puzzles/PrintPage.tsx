import type { JSX } from "preact";
import { LatePage } from "../ui/LatePage";

const load = () => import("./print/Sheets");

export default function PrintPage(): JSX.Element {
  return <LatePage load={load} />;
}
