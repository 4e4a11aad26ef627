import { fit } from "./fit";
import type { Gluing } from "./net";

addEventListener("message", ({ data }: MessageEvent<Gluing>) => postMessage(fit(data)));
