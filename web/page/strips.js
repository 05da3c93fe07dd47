// The game's surface, shown as a stack of strips, so that a small change copies little.

import { addHolder, showPixels } from "./bitmaps.js";

const ROWS = 128;
const OVERLAP = 1; // so that no seam can open where a browser rounds their places

export class Strips {
  /** @type {HTMLCanvasElement[]} */
  #strips = [];
  /** @type {ShadowRoot | undefined} */
  #holder;
  #canvas;

  /** @param {HTMLCanvasElement} canvas which takes the touches, and has the surface's size */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * @param {Uint8ClampedArray<ArrayBuffer>} pixels the whole surface, as RGBA
   * @param {number} width
   * @param {number[][]} areas the x, y, width and height of each change
   */
  paint(pixels, width, areas) {
    const height = pixels.length / width / 4;
    const isNew = this.#fit(width, height);
    for (const [index, strip] of this.#strips.entries()) {
      const top = index * ROWS;
      const bottom = Math.min(top + ROWS + OVERLAP, height);
      if (isNew || areas.some(([, y, , down]) => y < bottom && y + down > top)) {
        const rows = pixels.subarray(top * width * 4, bottom * width * 4);
        showPixels(strip, new ImageData(rows, width), { alpha: false });
      }
    }
  }

  /** All that they show, as one image. */
  photograph() {
    const whole = new OffscreenCanvas(this.#canvas.width, this.#canvas.height);
    const context = whole.getContext("2d", { alpha: false });
    for (const [index, strip] of this.#strips.entries()) context?.drawImage(strip, 0, index * ROWS);
    return whole.transferToImageBitmap();
  }

  /**
   * Makes new strips if the size has changed, and says whether it had.
   * @param {number} width
   * @param {number} height
   */
  #fit(width, height) {
    const canvas = this.#canvas;
    if (this.#holder && canvas.width === width && canvas.height === height) return false;
    Object.assign(canvas, { width, height });
    this.#strips = Array.from({ length: Math.ceil(height / ROWS) }, (_, index) => {
      const strip = document.createElement("canvas");
      strip.style.cssText = `position: absolute; top: ${index * ROWS}px`;
      return strip;
    });
    this.#holder ??= addHolder(canvas, "strips");
    this.#holder.replaceChildren(...this.#strips);
    return true;
  }
}
