import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { translator } from "../../../../i18n/translate";
import { request } from "../../../../online/http";
import { pause } from "../../../../play/task";
import type { Suggestion, Suggestions } from "../../../../wire/api";
import messages from "./messages.json";

const text = translator(messages);

const LONGEST_HANDLE = 253;
const SHORTEST_SEARCH = 2;
const TYPING_MS = 200;

/** The last answer stays until the next comes, so that the list does not flicker. */
function useSuggestions(typed: string): Suggestion[] {
  const [found, setFound] = useState<Suggestion[]>([]);
  useEffect(() => {
    if (typed.length < SHORTEST_SEARCH) return setFound([]);
    const controller = new AbortController();
    const { signal } = controller;
    pause(TYPING_MS, signal)
      .then(() => request<Suggestions>(`/account/suggestions?${new URLSearchParams({ q: typed })}`, signal))
      .then(
        ({ accounts }) => setFound(accounts),
        () => signal.aborted || setFound([]), // a handle can still be typed in full
      );
    return () => controller.abort();
  }, [typed]);
  return found;
}

interface Props {
  value: string;
  onChange: (handle: string) => void;
  takesFocus: boolean;
}

/** A combobox: arrows move through the suggestions, Enter takes one, and Escape closes them. */
export function HandleField({ value, onChange, takesFocus }: Props): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const [marked, setMarked] = useState("");
  const found = useSuggestions(open ? value.trim() : "");
  // Once a handle is typed in full, the list would only cover the button.
  const shown = open && !found.some(({ handle }) => handle === value.trim()) ? found : [];
  const at = shown.findIndex(({ handle }) => handle === marked);

  useLayoutEffect(() => {
    if (takesFocus) input.current?.focus();
  }, []);

  // On a small screen the list would open below the edge of the card.
  useLayoutEffect(() => {
    if (shown.length === 0) return;
    list.current?.scrollIntoView({ block: "nearest" });
    input.current?.scrollIntoView({ block: "nearest" });
  }, [shown.length]);

  function change(handle: string, suggesting: boolean): void {
    onChange(handle);
    setOpen(suggesting);
    setMarked("");
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Enter") setOpen(false);
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = event.key === "ArrowDown" ? (at + 1) % shown.length : Math.max(at, 0) - 1;
      setOpen(true);
      setMarked(shown.at(next)?.handle ?? "");
    } else if (event.key === "Enter" && at >= 0) change(marked, false);
    else if (event.key === "Escape" && shown.length > 0) change(value, false);
    else return;
    event.preventDefault();
  }

  return (
    <div class="handle">
      <label class="labelled">
        {text("handle")}
        <input
          ref={input}
          class="field"
          type="text"
          inputMode="url"
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={shown.length > 0}
          aria-controls={id}
          aria-activedescendant={at >= 0 ? `${id}-${at}` : undefined}
          placeholder={text("example")}
          maxLength={LONGEST_HANDLE}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={value}
          onInput={({ currentTarget }) => change(currentTarget.value, true)}
          onKeyDown={onKeyDown}
          onBlur={() => setOpen(false)}
        />
      </label>
      <div ref={list} id={id} role="listbox" aria-label={text("suggestions")} hidden={shown.length === 0}>
        {shown.map(({ handle, name }, i) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus, and takes the keys
          <div
            key={handle}
            id={`${id}-${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === at}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => change(handle, false)}
          >
            <span>{handle}</span> {name && <bdi>{name}</bdi>}
          </div>
        ))}
      </div>
      <span class="visually-hidden" aria-live="polite">
        {shown.length > 0 && text("suggested", { count: shown.length })}
      </span>
    </div>
  );
}
