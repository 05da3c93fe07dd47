"""The --hosted page, with Pyodide standing in for pygbag's runtime.

This shows that the page's own code works when SDL owns the canvas. It cannot show that pygbag's
runtime behaves as the stand-in does.
"""

import re
import shutil

import pytest

from engine.core.deals import deal
from tests.web.plays import assert_shows, tapped
from web.builder import release
from web.driver import serving

pytestmark = pytest.mark.browser

STAND_IN = """
import { loadPyodide } from "./pyodide.mjs";
window.commandLine = location.search + location.hash;
const python = await loadPyodide({ packages: [new URL("WHEEL", import.meta.url).href] });
python.canvas.setCanvas2D(document.getElementById("canvas"));
window.nextFrame = () => new Promise(requestAnimationFrame);
python.runPython(`
import asyncio, contextlib, io, js, platform, sys
from types import SimpleNamespace
from pyodide.http import pyfetch

@contextlib.asynccontextmanager
async def fopen(url, mode):
    yield io.BytesIO(await (await pyfetch(url)).bytes())

async def source(path):
    exec(path.read_text(), {})

asyncio.run, asyncio.sleep = asyncio.ensure_future, lambda *_, **__: js.nextFrame()
platform.fopen, platform.window = fopen, js
platform.run_main = lambda config, loaderhome, loadermain: sys.path.insert(0, str(loaderhome))
shell = platform.shell = SimpleNamespace(source=source)
sys.modules["embed"] = SimpleNamespace(counter=int)
TopLevel_async_handler, PyConfig = SimpleNamespace(start_toplevel=asyncio.sleep), None
`);
python.runPython(document.getElementById("site").text);
"""


def test_the_hosted_page_plays_on_a_stand_in_runtime(new_device, site, tmp_path):
    files = release.hosted()
    files["index.html"] = re.sub(rb"https://pygame-web[^\"]*/", b"./cdn/", files["index.html"])
    assert b"https://" not in files["index.html"]
    release.write(files, tmp_path)
    cdn = shutil.copytree(next(site.glob("runtime-*")), tmp_path / "cdn")
    (cdn / "pythons.js").write_text(STAND_IN.replace("WHEEL", next(cdn.glob("*.whl")).name))

    with serving(tmp_path) as url:
        tab = new_device(ratio=2).open(f"{url}?deal=1&other.py#other.py")
        assert tab.page.evaluate("commandLine") == ""
        assert_shows(tab, deal(1))
        assert tab.page.evaluate("[canvas.width, canvas.clientWidth]") == [780, 390]
        tab.tap(tab.grip("3D"))
        assert_shows(tab, tapped(["3D"], 1).position)
        tab.page.keyboard.press("u")
        assert_shows(tab, deal(1))
        tab.page.keyboard.press("Tab")
        assert tab.page.evaluate("layer.contains(document.activeElement)")
