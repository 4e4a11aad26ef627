import type { JSX } from "preact";
import { reason } from "./session";
import type { Attempt } from "./useAttempt";

export function Failure({ of }: { of: Attempt["failure"] }): JSX.Element | null {
  return (
    of && (
      <p class="account-failure" role="alert">
        {reason(of.error)}
      </p>
    )
  );
}
