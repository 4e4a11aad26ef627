import { buildSync } from "esbuild";
import type { Browser, JSHandle } from "playwright-core";
import { WEB } from "../../build/output";
import type { Studio } from "./studio";

/** Loads the studio into a blank page. It needs no server. */
export async function openStudio(browser: Browser): Promise<JSHandle<Studio>> {
  const { outputFiles } = buildSync({
    absWorkingDir: WEB,
    entryPoints: ["e2e/sound/studio.ts"],
    bundle: true,
    write: false,
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles.map((file) => file.text).join("") });
  return page.evaluateHandle<Studio>("studio");
}
