/** Whether a path is a page's, in which a last part of `*` stands for any id. */
export function fits(path: string, pattern: string): boolean {
  return pattern === path || pattern === path.replace(/\/[^/]+$/, "/*");
}
