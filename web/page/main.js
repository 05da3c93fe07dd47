// Starts Python and the game.

import { connect } from "./bridge.js";
import { Downloads } from "./downloads.js";

const release = JSON.parse(document.getElementById("release").textContent);
const address = (path) => new URL(path, location.href).href;

// A module with one function that holds `try … catch_all … end`, as Pyodide's functions do.
const USES_EXCEPTIONS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0,
                         10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

async function startPython(downloads) {
  const runtime = address(release.runtime);
  const [{ loadPyodide }] = await downloads.modules;
  const [python, game] = await Promise.all([
    loadPyodide({
      indexURL: runtime,
      packages: [address(release.wheel)],
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
    }),
    downloads.bytes(address(release.game)),
  ]);
  python.unpackArchive(game, "zip", { extractDir: "/freecell" });
  python.pyimport("sys").path.insert(0, "/freecell/assets"); // where pygbag puts an app
  return python;
}

async function start() {
  const downloads = new Downloads(release.files, release.modules);
  const starting = downloads.answerFetchDuring(() => startPython(downloads));
  starting.catch(() => {}); // a failed download is the better explanation, and comes first
  try {
    await downloads.complete;
  } catch (error) {
    return loading.downloadFailed(error.message);
  }
  const python = await starting;
  const { page, frames, shown } = connect();
  frames.start(python.pyimport("main").start(page));
  await shown;
  // Without it the game still runs: private windows and plain HTTP have no service workers.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

if (globalThis.WebAssembly?.validate(new Uint8Array(USES_EXCEPTIONS))) start();
else loading.tooOld();
