import type { JSX } from "preact";
import { useImport } from "../../../ui/useImport";
import { dayOf, type Run } from "./run";

const load = () => import("../scores/SubmitRun");

/** Offers a run to the leaderboards, if it scored. */
export function Submit({ run: { record, daily, started, score } }: { run: Run }): JSX.Element | null {
  const { module } = useImport(load);
  return module && score > 0 ? <module.SubmitRun record={record} day={daily ? dayOf(started) : null} /> : null;
}
