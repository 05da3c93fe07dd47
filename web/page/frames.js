// Runs the game one frame at a time, and holds the events that arrive in between.

// A table is still for most of a game. Then it gets fewer frames, which spares the battery.
const CALM_FRAMES = 4; // in a row, before it dozes
const DOZE_MS = 60;
const THINKING_MS = 4; // a frame that takes longer has work to go on with

export class Frames {
  #events = [];
  #step = null;
  #stepping = false;
  #attended = true;
  #calmFrames = 0;
  #doze = null; // the timer that stands in for the next frame

  constructor() {
    addEventListener("focus", () => this.attend(!document.hidden));
    addEventListener("blur", () => this.attend(false));
    addEventListener("pagehide", () => this.attend(false));
    addEventListener("pageshow", (event) => {
      if (!event.persisted) return;
      this.send({ kind: "storage" }); // a frozen page hears nothing of other tabs
      this.attend(!document.hidden);
    });
    document.addEventListener("visibilitychange", () => this.attend(!document.hidden));
    this.attend(!document.hidden && document.hasFocus());
  }

  /** Calls `step` for every frame, until it returns false. */
  start(step) {
    this.#step = step;
    this.#loop();
  }

  /** Something is happening, so every frame counts again. */
  wake() {
    this.#calmFrames = 0;
    if (this.#doze !== null) this.#endDoze();
  }

  send(event) {
    this.wake();
    this.#events.push(event);
  }

  /**
   * Has the game handle `event` before this returns. A hidden tab gets no further frame to save
   * in, and Safari opens its clipboard and file chooser only from within a tap or a key press.
   */
  sendNow(event) {
    this.send(event);
    this.#run();
  }

  /** Tells the game whether it has the player's attention, which is when its clock runs. */
  attend(attended) {
    if (attended === this.#attended) return;
    this.#attended = attended;
    this.sendNow({ kind: attended ? "focus" : "blur" });
  }

  takeEvents() {
    return this.#events.length ? JSON.stringify(this.#events.splice(0)) : "";
  }

  #loop() {
    const began = performance.now();
    this.#run();
    if (!this.#step) return;
    this.#calmFrames = performance.now() - began < THINKING_MS ? this.#calmFrames + 1 : 0;
    if (this.#calmFrames < CALM_FRAMES) requestAnimationFrame(() => this.#loop());
    else this.#doze = setTimeout(() => this.#endDoze(), DOZE_MS);
  }

  #endDoze() {
    clearTimeout(this.#doze);
    this.#doze = null;
    requestAnimationFrame(() => this.#loop());
  }

  #run() {
    if (!this.#step || this.#stepping) return; // a frame can cause events, by moving the focus
    this.#stepping = true;
    try {
      if (!this.#step()) this.#step = null;
    } catch (error) {
      this.#step = null;
      console.error(error);
      loading.crashed(error);
    } finally {
      this.#stepping = false;
    }
  }
}
