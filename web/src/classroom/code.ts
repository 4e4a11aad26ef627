// A class's code, as people see it and as they put it in an address.

/** In two halves, which are easier to read out and to copy. */
export function codeText(code: string): string {
  return `${code.slice(0, 3)}\u00a0${code.slice(3)}`;
}

/** From a part of a path, however it was spaced or typed. The server says whether it is a code. */
export function codeIn(part: string): string {
  const typed = new URLSearchParams(`code=${part}`).get("code") ?? ""; // decodeURIComponent would throw at a stray %
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .toUpperCase();
}
