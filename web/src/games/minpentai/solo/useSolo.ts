import { useEffect, useMemo } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { notice, showError } from "../../../shell/notice";
import { onStoredElsewhere } from "../../../shell/storage";
import { engine } from "../engine";
import messages from "./messages.json";
import type { Save } from "./saves";
import { Solo, type Surroundings } from "./solo";

const text = translator(messages);

function warn(trouble: "damaged" | "unsaved"): void {
  showError(() => text(trouble));
}

/** The match under a key, which follows any other tab that plays it. */
export function useSolo(
  key: string,
  around: Pick<Surroundings, "fresh" | "onEnd">,
  onOpen?: (solo: Solo) => void,
): Solo {
  const solo = useMemo(() => new Solo(key, { ...around, engine, warn }), [key]);
  useEffect(() => {
    let wanted = true;
    void solo.open().then(() => wanted && onOpen?.(solo));
    const stop = onStoredElsewhere((written) => written === key && void solo.open());
    return () => {
      wanted = false;
      stop();
      solo.close();
    };
  }, [solo]);
  return solo;
}

/** Begins another match. If one was under way, it offers to bring that back. */
export function replaceMatch(solo: Solo, save: Save): void {
  const old = solo.now.value;
  void solo.replace(save);
  if (!old || old.view.result || old.record.actions.length === 0) return;
  notice.value = {
    text: () => text("replaced"),
    action: { label: () => text("bringBack"), run: () => void solo.replace(old) },
  };
}
