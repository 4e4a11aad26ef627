import { render } from "preact";
import "./shell/tokens.css";
import "./shell/base.css";
import "./ui/controls.css";
import { startOffline } from "./offline/start";
import { App } from "./shell/App";
import { startRouter } from "./shell/router";
import { startTheme } from "./shell/theme";

startTheme();
startRouter();
startOffline();
render(<App />, document.getElementById("app") ?? document.body);
