import type { ComponentType, JSX } from "preact";
import { useImport } from "../../ui/useImport";
import { Waiting } from "./Waiting";

/** A course is long, and no board can be drawn before the rules arrive, so its code comes after the first paint. */
export function LessonsPage({ load }: { load: () => Promise<{ default: ComponentType }> }): JSX.Element {
  const { module, failed } = useImport(load);
  if (failed) return <Waiting failure={{ error: null }} onRetry={() => location.reload()} />;
  return module ? <module.default /> : <Waiting />;
}
