import { useEffect, useState } from "preact/hooks";
import { askServer } from "./version";

const RETRY_MS = 3000;

/** Whether the server has been out of reach ever since `page` opened. Later breaks are the page's own to report. */
export function useUnreachable(page: { online?: boolean }): boolean {
  const [cutOff, setCutOff] = useState<object | null>(null);
  useEffect(() => {
    if (!page.online) return;
    let open = true;
    async function ask(): Promise<void> {
      const unreachable = open && (await askServer()) === null;
      if (open) setCutOff(unreachable ? page : null);
      if (unreachable) setTimeout(ask, RETRY_MS);
    }
    void ask();
    return () => {
      open = false;
      setCutOff(null);
    };
  }, [page]);
  return cutOff === page;
}
