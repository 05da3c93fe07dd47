// What game/host/browser.py sees of the page. Apart from the pixels, only strings and numbers
// cross, because they mean the same to every Python runtime.

import { connectAudio } from "./audio.js";
import { listenToBack } from "./back.js";
import { Frames } from "./frames.js";
import { connectFullscreen } from "./fullscreen.js";
import { connectKeeping } from "./keeping.js";
import { listenToKeys } from "./keys.js";
import { noteLanguage } from "./language.js";
import { Layer } from "./layer.js";
import { connectOverlay } from "./overlay.js";
import { listenToPointers } from "./pointers.js";
import { Screen } from "./screen.js";
import { connectSharing } from "./sharing.js";
import { connectStorage } from "./storage.js";
import { Strips } from "./strips.js";
import { connectTransfers } from "./transfers.js";

const LINK_PARAMETERS = ["deal", "daily", "board", "cells", "line", "time"];

export function connect() {
  const canvas = document.getElementById("canvas");
  const frames = new Frames();
  const pointers = listenToPointers(canvas, frames);
  const strips = new Strips(canvas);
  const screen = new Screen(canvas, strips, frames, pointers);
  const layer = new Layer(frames);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  listenToKeys(frames);

  let reveal;
  const shown = new Promise((resolve) => (reveal = resolve)).then(() => {
    loading.finish();
    forgetLink();
    performance.mark("playable");
  });

  const page = {
    storage: connectStorage(frames),
    ...connectFullscreen(frames),
    ...connectKeeping(frames),
    ...connectSharing(frames),
    ...connectTransfers(frames),
    allowBack: listenToBack(frames, shown),
    link: () => location.search,
    today,
    languages: () => navigator.languages.join(" "),
    noteLanguage,
    reducedMotion: () => Number(reducedMotion.matches),
    events: () => frames.takeEvents(),
    viewport: () => screen.viewport(),
    paint: (pixels, width, areas) => screen.paint(pixels, width, JSON.parse(areas)),
    overlay: connectOverlay(canvas),
    presented: () => reveal(),
    mayDoze: (seconds) => frames.mayDoze(seconds),
    sounding: connectAudio(),
    mirror: (description) => layer.update(JSON.parse(description)),
    announce: (text) => layer.announce(JSON.parse(text)),
  };
  return { page, frames, strips, shown };
}

/** A link opens its deal once. After that a reload returns to wherever the player is. */
function forgetLink() {
  const url = new URL(location.href);
  if (!LINK_PARAMETERS.some((name) => url.searchParams.has(name))) return;
  for (const name of LINK_PARAMETERS) url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}

function today() {
  const now = new Date();
  return JSON.stringify([now.getFullYear(), now.getMonth() + 1, now.getDate()]);
}
