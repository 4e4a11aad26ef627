import { withMen } from "../../play/men/with-men";
import { shogi } from "./shogi";

export const grid = withMen(shogi);
