import { useEffect, useState } from "preact/hooks";
import { fetched } from "../offline/version";

export interface Imported<Module> {
  module: Module | null;
  failed: boolean;
}

/** Loads a chunk of the app when it is first shown. `load` must be the same function on each render. */
export function useImport<Module>(load: () => Promise<Module>): Imported<Module> {
  const [loaded, setLoaded] = useState<(Imported<Module> & { by: typeof load }) | null>(null);
  useEffect(() => {
    let wanted = true;
    fetched(load()).then(
      (module) => wanted && setLoaded({ module, failed: false, by: load }),
      () => wanted && setLoaded({ module: null, failed: true, by: load }),
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  return loaded?.by === load ? loaded : { module: null, failed: false };
}
