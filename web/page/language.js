// Keeps the page in the game's language. loading.js guesses that before the game can say.

const NOTE = "freecell-language";

/**
 * @param {string} code the language in use
 * @param {string} setting what the player has chosen, or "" for the browser's
 * @param {number} followsLink whether `?lang=` still overrides that
 */
export function noteLanguage(code, setting, followsLink) {
  document.documentElement.lang = code;
  const url = new URL(location.href);
  if (!followsLink && url.searchParams.has("lang")) {
    url.searchParams.delete("lang");
    history.replaceState(history.state, "", url);
  }
  try {
    if (setting) localStorage.setItem(NOTE, setting);
    else localStorage.removeItem(NOTE);
  } catch {
    // Storage is full or blocked. The next start then changes language once the game runs.
  }
}
