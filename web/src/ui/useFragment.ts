import { useEffect } from "preact/hooks";

/** Scrolls to the place that the URL names, which the browser looked for before the page was drawn. */
export function useFragment(): void {
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
}
