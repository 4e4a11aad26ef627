import { useEffect, useMemo, useState } from "preact/hooks";
import type { Layout } from "../../wire/diagram";
import { fitted } from "../shapes/genus2/fitter";
import { type Form, fittedFormOf, formOf } from "./form";

/** A layout's form. It is "pending" while a worker fits it to its shape, and "none" if it can have no shape. */
export function useForm(layout: Layout): Form | "pending" | "none" {
  // An equal layout in a new object, as each reply from a worker is, must not rebuild the board.
  const description = useMemo(() => JSON.stringify(layout), [layout]);
  const immediate = useMemo(
    () => (layout.surface === "genus2" ? "pending" : (formOf(layout) ?? "none")),
    [description],
  );
  const [awaited, setAwaited] = useState<{ description: string; form: Form | "none" }>();

  useEffect(() => {
    if (immediate !== "pending") return;
    let wanted = true;
    fitted(layout).then(
      (at) => wanted && setAwaited({ description, form: fittedFormOf(layout, at) }),
      () => wanted && setAwaited({ description, form: "none" }),
    );
    return () => {
      wanted = false;
    };
  }, [description]);

  return awaited?.description === description ? awaited.form : immediate;
}
