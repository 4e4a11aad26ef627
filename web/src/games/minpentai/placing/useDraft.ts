import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { View } from "../../../wire/minpentai";
import { engine } from "../engine";
import { Draft, type DraftOptions } from "./draft";

/**
 * The draft of a view's turn, or null without a view. It lasts for as long as the views show the same
 * position and `id` is the same, so `initial` and `tool` are read once a turn. The callbacks are always the latest.
 */
export function useDraft(view: View | null, options: DraftOptions & { id?: string | number }): Draft | null {
  const latest = useRef(options);
  latest.current = options;
  const position = useMemo(() => view && JSON.stringify({ ...view, run: null }), [view]);
  const draft = useMemo(() => {
    const onChange = (action: string) => latest.current.onChange?.(action);
    const onCommit = (action: string) => latest.current.onCommit(action);
    return view && new Draft(view, { ...options, onChange, onCommit }, engine);
  }, [position, options.id]);
  // Not after the paint, or a last change to the old draft could reach the new turn's callbacks.
  useLayoutEffect(() => () => draft?.close(), [draft]);
  return draft;
}
