// Builds the app into the folder that the binary embeds.
import { join } from "node:path";
import { buildApp } from "./app";
import { Output, ROOT } from "./output";
import { buildRules } from "./rules";

const output = new Output(join(ROOT, "internal/webui/dist"));
await buildApp(output, buildRules(output), false);
