import type { JSX } from "preact";
import { useImport } from "../ui/useImport";

const load = () => import("./SoundControl");

/** Keeps the control's place in the header, since all that makes a sound loads after the first paint. */
export function SoundSlot(): JSX.Element {
  const { module } = useImport(load);
  return <div class="sound">{module && <module.SoundControl />}</div>;
}
