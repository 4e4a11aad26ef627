// How the seams of a board are told apart, by their index.

export const SEAM_COLOURS = 6;

export function seamColour(index: number): string {
  return `var(--seam-${index % SEAM_COLOURS})`;
}

export function seamLetter(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}
