import type { Owner } from "../board/scene";
import { preference } from "../shell/storage";
import { MODES, type Mode } from "./saves";

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export const level = preference<Level>("level", LEVELS, 3);
export const mode = preference<Mode>("mode", MODES, "computer");
/** The seat in which a new game against the computer starts. */
export const seat = preference<Owner>("seat", [0, 1], 0);
