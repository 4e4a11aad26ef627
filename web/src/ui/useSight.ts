import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

type Sight = "unseen" | "in" | "out";

/** Whether an element is on the screen, or within `margin` of it, and if not whether it ever was. */
export function useSight(element: RefObject<HTMLElement | null>, margin = "0px"): Sight {
  const [sight, setSight] = useState<Sight>("unseen");
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const inSight = entries.at(-1)?.isIntersecting;
        setSight((was) => (inSight ? "in" : was === "unseen" ? was : "out"));
      },
      { rootMargin: margin },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, margin]);
  return sight;
}
