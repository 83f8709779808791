import "./styles/tokens.css";
import "./styles/base.css";
import "./shared/shared.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { guardDoubleClicks } from "./app/clicks";
import { survivePageTranslation } from "./app/pageTranslation";
import { followLinks } from "./app/router";
import { keepInstalled } from "./install/install";
import { keepInStep } from "./profile/profile";
import { followFocus } from "./shared/keys";
import { language } from "./shared/language";
import { wakeSoundOnTaps } from "./shared/sound";

effect(() => {
  document.documentElement.lang = language.value;
});
followLinks();
followFocus();
guardDoubleClicks();
wakeSoundOnTaps();
keepInStep();
keepInstalled();
const root = document.getElementById("app")!;
render(<App />, root);
survivePageTranslation(root);
