import type { Course } from "../../../lessons/men/lesson";
import lessons from "./lessons.json";
import words from "./messages.json";

export default { lessons, words } as Course;
