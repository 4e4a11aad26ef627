import { signal } from "@preact/signals";

/** The id of the match in which this tab last saw its guest seated. Other pages keep an eye on it. */
export const ownTable = signal<string | null>(null);
