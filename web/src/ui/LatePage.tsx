import type { ComponentType, JSX } from "preact";
import { useImport } from "./useImport";
import { Waiting } from "./Waiting";

/** A page that can draw nothing before the rules arrive, and whose code therefore comes after the first paint. */
export function LatePage({ load }: { load: () => Promise<{ default: ComponentType }> }): JSX.Element {
  const { module, failed } = useImport(load);
  if (failed) return <Waiting failure={{ error: null }} onRetry={() => location.reload()} />;
  return module ? <module.default /> : <Waiting />;
}
