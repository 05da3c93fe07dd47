// The downloads that the first move waits for. Pyodide's own loader reports no progress.

import { kept } from "./porter.js";
import { address } from "./release.js";

/** @import { Download } from "./release.js" */

const STALL_MS = 15_000;

export class Downloads {
  #total;
  #received = 0;
  #stallTimer = 0;

  /** @param {Download[]} expected */
  constructor(expected) {
    this.#total = expected.reduce((sum, { size }) => sum + size, 0);
    this.#count(0);
  }

  /** @param {Download} script */
  async import({ url, size }) {
    const module = await import(address(url)).catch(giveUp);
    this.#count(size);
    return module;
  }

  /**
   * @param {Download} download
   * @returns {Promise<Blob>}
   */
  async read(download) {
    return (await this.#kept(download)) ?? this.#receive(download, fetch(download.url));
  }

  /**
   * For WebAssembly, which browsers compile as it arrives.
   * @param {Download} download
   * @returns {Promise<{response: Response, arrived: Promise<Blob>}>}
   */
  async stream(download) {
    const blob = await this.#kept(download);
    if (blob) return { response: new Response(blob), arrived: Promise.resolve(blob) };
    const original = await fetch(download.url).catch(giveUp);
    return { response: original.clone(), arrived: this.#receive(download, original) };
  }

  /** @param {Download} download */
  async #kept({ url, size }) {
    const blob = await kept(url);
    if (blob) this.#count(size);
    return blob;
  }

  /**
   * @param {Download} download
   * @param {Response | Promise<Response>} response
   */
  #receive(download, response) {
    return whole(download, response, (bytes) => this.#count(bytes)).catch(giveUp);
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#received += bytes;
    loading.progress(this.#received / this.#total);
    clearTimeout(this.#stallTimer);
    if (this.#received < this.#total) this.#stallTimer = setTimeout(loading.stalled, STALL_MS);
  }
}

/**
 * The body of a download. Fails unless it is the file that the build made.
 * @param {Download} download
 * @param {Response | Promise<Response>} response
 * @param {(bytes: number) => void} [count]
 */
export async function whole({ url, size }, response, count) {
  const name = url.split("/").pop();
  const { ok, status, body } = await response;
  if (!ok || !body) throw new Error(`${name}: HTTP ${status}`);
  const reader = body.getReader();
  const pieces = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
    length += next.value.length;
    count?.(next.value.length);
  }
  // A hotel's sign-in page also arrives with status 200.
  if (length !== size) throw new Error(`${name}: ${length} bytes instead of ${size}`);
  return new Blob(pieces);
}

/**
 * Tells the player, and never answers: whatever waits would only fail with a worse explanation.
 * @param {Error} error
 * @returns {Promise<never>}
 */
function giveUp(error) {
  if (error instanceof SyntaxError) loading.tooOld(error);
  else loading.downloadFailed(error.message);
  return new Promise(() => {});
}
