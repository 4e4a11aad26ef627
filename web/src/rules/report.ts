import { showError } from "../shell/notice";
import { explain } from "./refusal";

export function reportRefusal(error: unknown): void {
  showError(() => explain(error));
}
