import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/frame.css";
import "./ui/player.css";
import { render } from "preact";
import { App } from "./app";
import { t } from "./lib/language";
import { startLanguage } from "./lib/language-choice";
import { followPush } from "./lib/push";
import { followLinks } from "./lib/router";
import { toast } from "./ui";
import { followScheme } from "./ui/scheme";
import { guardTaps } from "./ui/taps";

followScheme();
guardTaps();
followLinks();
startLanguage().then((loaded) => {
  render(<App />, document.getElementById("app") ?? document.body);
  followPush();
  if (!loaded) toast(t("Your language did not load, so this page is in English."), "error");
});
