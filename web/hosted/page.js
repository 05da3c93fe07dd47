// Connects pygbag's page to the game. pygbag serves nothing but its archive, so start.py hands over
// the files of web/page/, and they become modules here.

(async () => {
  /** @typedef {{ freecellFiles: string, freecellStep(): boolean, loading: { crashed(cause: unknown): void } }} Given */
  const given = /** @type {typeof globalThis & Given} */ (globalThis);
  /** @type {Record<string, string>} */
  const files = JSON.parse(given.freecellFiles);
  /** @type {Record<string, string>} */
  const addresses = {};

  /**
   * @param {string} name
   * @returns {string}
   */
  function addressOf(name) {
    if (name in addresses) return addresses[name];
    const source = files[name].replace(
      /^(import [^;]* from )"\.\/(.+)"/gm,
      (_, start, imported) => `${start}"${addressOf(imported)}"`,
    );
    addresses[name] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return addresses[name];
  }

  try {
    const style = Object.assign(document.createElement("style"), { textContent: files["page.css"] });
    document.head.append(style);
    const { connect } = await import(addressOf("bridge.js"));
    const { page, frames } = connect();
    Object.assign(globalThis, { freecellPage: page });
    frames.start(given.freecellStep);
  } catch (error) {
    given.loading.crashed(error);
  }
})();
