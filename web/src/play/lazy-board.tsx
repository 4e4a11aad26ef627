import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { fetched } from "../offline/version";
import type { GridBoardProps } from "./grid-game";
import { Loading } from "./Loading";

/** No board can be drawn before the rules arrive, so its code comes alongside them, not before the first paint. */
export function lazyBoard(loading: Promise<ComponentType<GridBoardProps>>): ComponentType<GridBoardProps> {
  const loaded = signal<{ Board?: ComponentType<GridBoardProps>; failed?: boolean }>({});
  fetched(loading).then(
    (Board) => (loaded.value = { Board }),
    () => (loaded.value = { failed: true }),
  );
  return (props) => {
    const { Board, failed } = loaded.value;
    return Board ? <Board {...props} /> : <Loading onRetry={failed ? () => location.reload() : null} />;
  };
}
