import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/frame.css";
import { render } from "preact";
import { App } from "./app";
import { followLinks } from "./lib/router";
import { followScheme } from "./ui/scheme";
import { guardTaps } from "./ui/taps";

followScheme();
guardTaps();
followLinks();
render(<App />, document.getElementById("app") ?? document.body);
