import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/shared.css";
import { effect } from "@preact/signals";
import { options, render } from "preact";
import { App } from "./app/App";
import { guardDoubleClicks } from "./lib/clicks";
import { followLinks, path } from "./lib/router";
import { setUpApp } from "./player/install/install";
import { hasOldStorage } from "./player/adoption";
import { sendDrafts } from "./player/drafts";
import { followPlayer, isProfileKnown, refreshProfile } from "./player/profile";
import { followFocus } from "./lib/keys";
import { language } from "./lib/language";
import { wakeSoundOnTaps } from "./lib/sound";

// By default Preact runs effects a frame after the drawing. Effects attach listeners and move the
// focus, so a key or a drag in between would be lost. Here they run before any input can arrive.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

effect(() => {
  document.documentElement.lang = language.value;
});
followLinks();
followFocus();
guardDoubleClicks();
wakeSoundOnTaps();
followPlayer();
isProfileKnown.subscribe((isKnown) => isKnown && void sendDrafts());
setUpApp();
const app = document.getElementById("app")!;
// A browser that translates a page replaces its text nodes, and Preact's updates then no longer
// show. So only the pages whose text does not change in place may be translated.
effect(() => {
  app.translate = /^(|print|rules\/.*)$/.test(path.value);
});
const show = () => render(<App />, app);
// A browser of an earlier release would be shown as a stranger until the server has adopted it.
if (hasOldStorage()) refreshProfile().then(show, show);
else show();
