import { NOT_FOUND, PAGES, type Route } from "../pages";

export function routeAt(path: string): Route {
  const pattern = path.replace(/\/[^/]+$/, "/*");
  return PAGES.find((page) => page.path === path || page.path === pattern) ?? NOT_FOUND;
}
