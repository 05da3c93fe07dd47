// Shows what moves as small canvases over the table, as game/host/browser_overlay.py asks.
// The browser slides those for next to nothing, where Python would paint each pixel on their way.

import { addHolder, css, showPixels } from "./bitmaps.js";

/** @param {HTMLCanvasElement} table */
export function connectOverlay(table) {
  const root = addHolder(table, "overlay");

  /** @type {Map<number, {canvas: HTMLCanvasElement, x?: number, y?: number, depth?: number}>} */
  const pieces = new Map();
  /** @type {Set<HTMLCanvasElement>} */
  let showing = new Set();

  /**
   * @param {number} number
   * @param {PythonBytes} pixels RGBA, `width` to a row
   * @param {number} width
   */
  function add(number, pixels, width) {
    const buffer = pixels.getBuffer("u8clamped");
    const canvas = document.createElement("canvas");
    canvas.style.cssText = "position: absolute; will-change: transform";
    showPixels(canvas, new ImageData(buffer.data, width));
    buffer.release();
    pieces.set(number, { canvas });
  }

  /** @param {string} json each piece's number, x and y in device pixels, from the lowest up */
  function show(json) {
    const gone = showing;
    showing = new Set();
    for (const [depth, [number, x, y]] of JSON.parse(json).entries()) {
      const piece = pieces.get(number);
      if (!piece) throw new Error(`the overlay has no piece ${number}`);
      const { canvas } = piece;
      const { style } = canvas;
      if (x !== piece.x || y !== piece.y) style.transform = `translate(${css(x)}, ${css(y)})`;
      if (depth !== piece.depth) style.zIndex = depth;
      Object.assign(piece, { x, y, depth });
      if (!gone.delete(canvas)) {
        Object.assign(style, { width: css(canvas.width), height: css(canvas.height) });
        root.append(canvas);
      }
      showing.add(canvas);
    }
    for (const canvas of gone) canvas.remove();
  }

  return { add, show, drop: (/** @type {number} */ number) => pieces.delete(number) };
}
