import { withStones } from "../../play/stones/with-stones";
import { gomoku } from "./gomoku";

export const grid = withStones(gomoku);
