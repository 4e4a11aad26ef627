import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import messages from "./messages.json";

const text = translator(messages);

const ARMED_MS = 5000;

/** Resigns on the second press. */
export function ResignButton({ disabled, onResign }: { disabled?: boolean; onResign: () => void }): JSX.Element {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(false), ARMED_MS);
    return () => clearTimeout(timer);
  }, [armed]);
  return (
    <IconButton
      labelled
      primary={armed}
      disabled={disabled}
      icon="flag"
      label={text(armed ? "reallyResign" : "resign")}
      onClick={() => {
        setArmed(!armed);
        if (armed) onResign();
      }}
    />
  );
}
