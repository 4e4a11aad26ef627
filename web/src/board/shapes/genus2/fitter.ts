// The page's side of the worker that fits boards to the two-holed shape.
import type { Patch } from "../shapes";
import { type Fitting, patchOf } from "./fitting";
import type { Gluing } from "./net";

declare const FITTER_URL: string;

const kept = new Map<string, Promise<Patch>>();

/** Fits each board once. A failure is forgotten, so that asking again tries again. */
export function fitted({ width, height, next }: Gluing): Promise<Patch> {
  const gluing = { width, height, next };
  const key = JSON.stringify(gluing);
  const patch = kept.get(key) ?? inWorker(gluing).then(patchOf);
  kept.set(key, patch);
  patch.catch(() => kept.delete(key));
  return patch;
}

async function inWorker(gluing: Gluing): Promise<Fitting> {
  const worker = new Worker(FITTER_URL);
  return new Promise<Fitting>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error("the shape's worker failed"));
    worker.postMessage(gluing);
  }).finally(() => worker.terminate());
}
