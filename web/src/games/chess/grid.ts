import { withMen } from "../../play/men/with-men";
import { chess } from "./chess";

export const grid = withMen(chess);
