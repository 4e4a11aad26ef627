import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** A passing message. Its parts are functions, so that it follows a change of language. */
export interface Notice {
  text: () => string;
  /** The exact cause as Go words it, in English. */
  detail?: string;
  /** An error stays until it is dismissed or replaced. */
  error?: boolean;
  /** With an `href` it is a link. */
  action?: { label: () => string; run: () => void; href?: () => string };
}

export const notice = signal<Notice | null>(null);

export function showError(text: Notice["text"], detail?: string): void {
  notice.value = { text, detail, error: true };
}

/** Goes before the page's title, where it shows even while the tab is hidden. */
export const attention = signal("");

export function useAttention(words: string): void {
  useEffect(() => {
    attention.value = words;
    return () => {
      attention.value = "";
    };
  }, [words]);
}
