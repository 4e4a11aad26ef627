import { NOT_FOUND, PAGES, type Route } from "../pages";
import { fits } from "./path-pattern";

export function routeAt(path: string): Route {
  return PAGES.find((page) => fits(path, page.path)) ?? NOT_FOUND;
}
