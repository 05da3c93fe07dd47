// Fetches everything at once and reports the progress, which Pyodide's loader does not.

const STALL_MS = 15_000;

const absolute = (path) => new URL(path, location.href).href;

export class Downloads {
  #responses = new Map();
  #total = 0;
  #received = 0;
  #stallTimer;

  /** `files` and `modules` map each path to its size in bytes. */
  constructor(files, modules) {
    const fetched = Object.entries(files).map(([path, size]) => this.#fetch(path, size));
    const imported = Object.entries(modules).map(([path, size]) => this.#import(path, size));
    this.modules = Promise.all(imported);
    this.complete = Promise.all([...fetched, this.modules]).finally(() =>
      clearTimeout(this.#stallTimer),
    );
    this.#count(0);
  }

  async bytes(url) {
    return (await this.#responses.get(url)).arrayBuffer();
  }

  /** Runs `work`, and gives it the downloads that are under way when it fetches their URLs. */
  async answerFetchDuring(work) {
    const original = globalThis.fetch;
    globalThis.fetch = (url, options) => this.#responses.get(String(url)) ?? original(url, options);
    try {
      return await work();
    } finally {
      globalThis.fetch = original;
      this.#responses.clear();
    }
  }

  async #import(path, size) {
    this.#total += size;
    const module = await import(absolute(path));
    this.#count(size);
    return module;
  }

  async #fetch(path, size) {
    this.#total += size;
    const name = path.split("/").pop();
    const response = fetch(path);
    const copy = response.then((original) => withWasmType(name, original.clone()));
    copy.catch(() => {}); // reported below
    this.#responses.set(absolute(path), copy);

    const { ok, status, body } = await response;
    if (!ok) throw new Error(`${name}: HTTP ${status}`);
    let length = 0;
    for (let chunk, reader = body.getReader(); (chunk = (await reader.read()).value); ) {
      length += chunk.length;
      this.#count(chunk.length);
    }
    // A hotel's sign-in page also arrives with status 200.
    if (length !== size) throw new Error(`${name}: ${length} bytes instead of ${size}`);
  }

  #count(bytes) {
    this.#received += bytes;
    loading.progress(this.#received / this.#total);
    clearTimeout(this.#stallTimer);
    this.#stallTimer = setTimeout(loading.stalled, STALL_MS);
  }
}

/** Browsers compile a stream only if it has the right type, which not every host knows. */
function withWasmType(name, response) {
  const type = "application/wasm";
  if (!name.endsWith(".wasm") || response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}
