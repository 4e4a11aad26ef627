// The browser's sign-in to AT Protocol. The tokens stay on the server: all that is here is a cookie.
import { computed, signal } from "@preact/signals";
import { translate } from "../../../../i18n/translate";
import { request } from "../../../../online/http";
import { explain, Refused } from "../../../../rules/refusal";
import type { Account, AccountStatus, RunRequest, SignIn, SignInRequest } from "../../../../wire/api";
import refusals from "./refusals/messages.json";
import { forgetUnsent, keepUnsent, unsent } from "./unsent";

const PATIENCE_MS = 20_000;

/** Null until the server has said. */
export const status = signal<AccountStatus | null>(null);
export const account = computed(() => status.value?.account ?? null);

/** The codes after which the same run can never be posted. */
const HOPELESS = ["bad_json", "too_large", "bad_day", "wrong_seed", "no_score", "run_unfinished"];

/** It outlasts the page that asked, since a post should not be dropped half-way. */
function ask<Answer>(route: string, body?: object): Promise<Answer> {
  return request(`/account${route}`, AbortSignal.timeout(PATIENCE_MS), body);
}

export async function loadStatus(): Promise<void> {
  status.value = await ask("");
}

/** Leaves for the account's own server, which sends the browser back to `returnTo`. */
export async function signIn(handle: string, returnTo: string): Promise<void> {
  const { url } = await ask<SignIn>("/sign-in", { handle, returnTo } satisfies SignInRequest);
  // A navigation, unlike a form's redirect, needs no exception in the content security policy.
  location.assign(url);
}

export async function signOut(): Promise<void> {
  status.value = await ask("/sign-out", {});
  for (const run of unsent()) forgetUnsent(run); // or the next to sign in would post them
}

/** The run stays among the unsent until the server has it. */
export async function post(run: RunRequest): Promise<void> {
  keepUnsent(run);
  try {
    await ask("/runs", run);
    forgetUnsent(run);
  } catch (error) {
    const code = error instanceof Refused ? error.refusal.code : "";
    if (code === "signed_out") status.value = { canSignIn: status.value?.canSignIn ?? true, account: null };
    if (HOPELESS.includes(code)) forgetUnsent(run);
    throw error;
  }
}

export function nameOf({ handle, did }: Account): string {
  return handle ? `@${handle}` : did;
}

/** Why something failed, in the page's language. */
export function reason(error: unknown): string {
  return error instanceof Refused ? explain(error, refusals) : translate(refusals.network_down);
}
