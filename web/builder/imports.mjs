// Starts Pyodide in Node, imports the given names, and prints the files that were loaded.

// Node would quote the line at fault, and Pyodide's are a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [pyodide, zip, folder, ...names] = process.argv.slice(2);
const { loadPyodide } = await import(`${pyodide}/pyodide.mjs`);
const python = await loadPyodide({ stdLibURL: zip, env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" } });
python.mountNodeFS("/library", folder); // pygame's compiled part cannot be loaded from a zip

const files = python.runPython(`
import sys

zip = next(path for path in sys.path if path.endswith(".zip"))
sys.path.insert(0, "/library")
for name in ${JSON.stringify(names)}:
    try:
        __import__(name)
    except ModuleNotFoundError:  # a name within a module, or a module of another platform
        pass
paths = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]
[path.removeprefix(zip + "/").removeprefix("/library/") for path in paths]
`);
console.log(JSON.stringify(files.toJs()));
