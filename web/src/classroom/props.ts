import type { Class } from "../wire/api";
import type { Attendance } from "./attendance";

export interface ClassProps {
  attendance: Attendance;
  view: Class;
}
