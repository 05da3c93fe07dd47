"""The page in Firefox, which Playwright cannot drive unless it is Playwright's own build."""

import io
import json
import shutil
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import closing

import pygame
import pytest

pytestmark = pytest.mark.browser

WAIT_FOR = """const [selector, done] = arguments;
(function look() {
  const found = document.querySelector(selector);
  if (found) done(found.getBoundingClientRect().toJSON()); else setTimeout(look, 50);
})();"""


class Marionette:
    """Firefox's remote control: JSON messages, each after its length and a colon."""

    def __init__(self, port):
        with socket.create_connection(("127.0.0.1", port), timeout=90) as connection:
            self._stream = connection.makefile("rwb")
        self._receive()

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def __call__(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None
        return result

    def close(self):
        self._stream.close()


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "there is no firefox-esr on the PATH"
    (tmp_path / "user.js").write_text('user_pref("marionette.port", 0);')
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = tmp_path / "MarionetteActivePort", time.monotonic() + 90
            while not (port.exists() and port.read_text()) and time.monotonic() < deadline:
                time.sleep(0.1)
            with closing(Marionette(int(port.read_text()))) as remote:
                remote("NewSession")
                remote("SetTimeouts", script=60_000)
                yield remote
        finally:
            process.terminate()


def test_a_move_is_made_and_kept_in_firefox(firefox, url):
    def wait_for(selector):
        return firefox("ExecuteAsyncScript", script=WAIT_FOR, args=[selector])["value"]

    firefox("Navigate", url=f"{url}?deal=1")
    wait_for("#loading[hidden]")
    card = wait_for("[data-card='3D'][data-pile='6']")
    click = [
        {"type": "pointerMove", "x": int(card["x"] + 20), "y": int(card["y"] + 20)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    firefox("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": click}])
    cell = wait_for("[data-card='3D'][data-pile='a']")
    firefox("Refresh")
    assert wait_for("[data-card='3D'][data-pile='a']") == cell != card
    margin = [int(cell["x"] + 4), int(cell["y"] + cell["height"] / 2)]
    wait_for("#loading[hidden]")
    screen = pygame.image.load(io.BytesIO(b64decode(firefox("TakeScreenshot")["value"])))
    assert screen.get_at(margin).r > 200  # white, not felt
