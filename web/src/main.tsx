import { render } from "preact";
import "./shell/tokens.css";
import "./shell/base.css";
import "./ui/controls.css";
import { recallClass } from "./classroom/recall";
import { startOffline } from "./offline/start";
import { App } from "./shell/App";
import { startRouter } from "./shell/router";
import { startTheme } from "./shell/theme";

startTheme();
startRouter();
startOffline();
void recallClass();
render(<App />, document.getElementById("app") ?? document.body);
