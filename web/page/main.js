// Starts Python and the game.

import { connect } from "./bridge.js";
import { Courier, download } from "./courier.js";
import { closeGate } from "./gate.js";
import { isPictureShowing, Photographer, removePicture, showPicture } from "./picture.js";
import { startPython } from "./python.js";
import { release } from "./release.js";
import { downloadReserve, waitForReserve } from "./reserve.js";
import { makeSnapshot, noteGoodStart, reloadWithoutSnapshot, takeOutSnapshot } from "./snapshot.js";

// A module with one function that holds `try … catch_all … end`, as Pyodide's functions do.
const USES_EXCEPTIONS = "AGFzbQEAAAABBAFgAAADAgEACggBBgAGQBkLCw==";

/** Every browser with both also has the static blocks of Pyodide's script, which Safari 16.3 lacks. */
function isRecentBrowser() {
  const module = Uint8Array.from(atob(USES_EXCEPTIONS), (letter) => letter.charCodeAt(0));
  return "DecompressionStream" in globalThis && globalThis.WebAssembly?.validate(module);
}

/**
 * Python with the game imported, and the snapshot of it that is yet to be kept.
 * @param {Promise<unknown>} mayBlock
 */
async function importGame(mayBlock) {
  const snapshot = takeOutSnapshot();
  try {
    const python = await startPython(snapshot, mayBlock);
    const main = python.pyimport("main");
    return { python, main, fresh: (await snapshot) ? undefined : makeSnapshot(python) };
  } catch (error) {
    if (await snapshot) reloadWithoutSnapshot();
    throw error;
  }
}

async function start() {
  const openGate = closeGate();
  const language = `assets/languages/${document.documentElement.lang}`;
  const languageFiles = language in release.onDemand && download(language);
  const { python, main, fresh } = await importGame(showPicture());
  const { page, frames, strips, shown } = connect();
  const courier = new Courier(python.FS, () => frames.wake());
  if (languageFiles) await courier.receive(language, languageFiles);
  const photographer = new Photographer(strips);
  const step = main.start({
    ...page,
    storage: photographer.watching(page.storage),
    isPictured: isPictureShowing(),
    portray: photographer.portray.bind(photographer),
    fetch: courier.fetch.bind(courier),
    waitForReserve: () => waitForReserve(python.FS),
  });
  frames.start(() => {
    const goesOn = step();
    photographer.afterFrame();
    return goesOn;
  });
  await shown;
  openGate();
  removePicture();

  noteGoodStart(fresh).catch(console.warn);
  await courier.bringLateFiles();
  await downloadReserve(python.FS).catch(console.warn);
  // Without it the game still runs: private windows and plain HTTP have no service workers.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

if (isRecentBrowser()) start();
else loading.tooOld();
