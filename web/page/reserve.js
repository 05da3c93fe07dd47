// Brings the zip of the library's other modules, which reserve.py imports from.

import { whole } from "./downloads.js";
import { install } from "./packs.js";
import { kept, read } from "./porter.js";
import { release } from "./release.js";

/** @import { Files } from "./packs.js" */

const PATH = "/freecell/web/page/reserve.zip";

/**
 * @param {Blob} zip
 * @returns {Promise<Files>}
 */
const asFiles = async (zip) => [[PATH, new Uint8Array(await read(zip))]];

/** Offline it has to be there from the start, since `waitForReserve` needs the network. */
export async function keptReserve() {
  const zip = await kept(release.reserve.url);
  return zip ? asFiles(zip) : [];
}

/** @param {Disk} disk */
export async function downloadReserve(disk) {
  if (disk.analyzePath(PATH).exists) return;
  install(disk, await asFiles(await whole(release.reserve, fetch(release.reserve.url))));
}

/**
 * For an import that comes before the download. It cannot wait, so the whole page has to.
 * @param {Disk} disk
 */
export function waitForReserve(disk) {
  const request = new XMLHttpRequest();
  request.open("GET", release.reserve.url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // a byte to a character
  request.send();
  const text = request.responseText;
  if (text.length !== release.reserve.size) throw new Error("Python's library did not arrive");
  install(disk, [[PATH, new Uint8Array(text.length).map((_, index) => text.charCodeAt(index))]]);
}
