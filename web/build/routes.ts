import { join } from "node:path";
import type { Plugin } from "esbuild";
import { NOT_FOUND, PAGES, type Page } from "../src/pages";
import { WEB } from "./output";

/** Stands in for src/pages.ts, without the descriptions: only the server uses them, and every first paint would wait for them. */
export const routesAlone: Plugin = {
  name: "routes alone",
  setup({ onLoad }) {
    onLoad({ filter: /pages\.ts$/ }, ({ path }) => {
      if (path !== join(WEB, "src/pages.ts")) return undefined;
      const contents = `export const PAGES = [${PAGES.map(routeOf)}], NOT_FOUND = ${routeOf(NOT_FOUND)};`;
      return { contents, resolveDir: WEB };
    });
  },
};

function routeOf({ description: _, source, ...route }: Page): string {
  return `{ ...${JSON.stringify(route)}, load: () => import(${JSON.stringify(`./${source}`)}) }`;
}
