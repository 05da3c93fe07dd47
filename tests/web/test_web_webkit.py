"""The page in WebKitGTK, which is Safari's engine, played with the mouse."""

import http.client
import io
import json
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame
import pytest
from pygame import Vector2

from tests.web.plays import DEAL, WINNING_TAPS
from tools.x11 import virtual_screen
from web.builder.server import LOOPBACK, SiteHandler
from web.driver import serving

pytestmark = pytest.mark.browser

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)
PATIENCE_SECONDS = 120
DOUBLE_CLICK_MS = 350  # a click that comes sooner at the same place does not count
PLAYABLE = "performance.getEntriesByName('playable').length"
KEPT_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
# WebKitGTK 2.50 signals the page's thread after each WebAssembly function that it compiles, which
# can overwrite what its interpreter keeps below the stack pointer. A thread that waits is safe.
WAIT_FOR_COMPILER = {"JSC_useConcurrentJIT": "0"}


class Uncached(SiteHandler):
    """Leaves the service worker's copy as the only one."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


class WebKit:
    """One WebDriver session."""

    def __init__(self, port, arguments):
        self._port, self._session, self._pointer = port, "", Vector2()
        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {
            "binary": str(program),
            "args": ["--automation", "--geometry=390x700", *arguments],
        }
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        self._session = "/" + self.send("", capabilities=wanted)["sessionId"]

    def send(self, path, method="POST", **body):
        connection = http.client.HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE_SECONDS)
        connection.request(method, f"/session{self._session}{path}", json.dumps(body))
        with connection.getresponse() as response:
            answer = json.load(response)["value"]
        assert response.status == 200, answer
        return answer

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, self.evaluate("document.body.textContent")
            time.sleep(0.05)
        return value

    def find(self, selector):
        return self.wait_for(
            f'document.querySelector("{selector}")?.getBoundingClientRect().toJSON()'
        )

    def open(self, url):
        self.send("/url", url=url)
        self.wait_for(PLAYABLE)

    def click(self, selector):
        """Near the top, which shows even when a card is covered."""
        box = self.find(selector)
        point = Vector2(box["x"] + box["width"] / 2, box["y"] + 8)
        is_near, self._pointer = point.distance_to(self._pointer) < 10, point
        steps = [
            {"type": "pause", "duration": DOUBLE_CLICK_MS if is_near else 0},
            {"type": "pointerMove", "x": int(point.x), "y": int(point.y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@contextmanager
def webkit(home, arguments):
    with socket.create_server((LOOPBACK, 0)) as unused:
        port = unused.getsockname()[1]
    with virtual_screen() as screen:
        settings = screen.environment | {"HOME": home, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        command = ["WebKitWebDriver", f"--port={port}"]
        with subprocess.Popen(command, env=settings | WAIT_FOR_COMPILER) as driver:
            try:
                browser = None
                while browser is None and driver.poll() is None:
                    time.sleep(0.1)
                    with suppress(ConnectionRefusedError):
                        browser = WebKit(port, arguments)
                try:
                    yield browser
                finally:
                    browser.send("", method="DELETE")
            finally:
                driver.terminate()


@pytest.mark.parametrize("arguments", [[], [f"--user-agent={IPHONE}"]], ids=["desktop", "iPhone"])
def test_a_deal_is_won_reloaded_and_opened_offline(site, tmp_path, arguments):
    with webkit(tmp_path, arguments) as browser:
        with serving(site, Uncached) as url:
            browser.open(f"{url}?deal={DEAL}")
            assert ("iPhone" in browser.evaluate("navigator.userAgent")) == bool(arguments)
            for code in WINNING_TAPS.split():
                browser.click(f"[data-card='{code}']")
            browser.click("[data-action=not-now]")  # WebKit does not promise to keep the storage
            browser.find("[data-result=won]")
            browser.wait_for(KEPT_OFFLINE)
            browser.open(url)
            browser.find("[data-result=won]")

        browser.open(f"{url}?deal=1")
        browser.click("[data-card='3D'][data-pile='6']")
        browser.find("[data-card='3D'][data-pile='a']")
        browser.open(url)
        browser.find("[data-card='3D'][data-pile='a']")
        cell = browser.find("[data-card='3D']")
        screen = pygame.image.load(io.BytesIO(b64decode(browser.send("/screenshot", "GET"))))
        assert screen.get_at((cell["x"] + 4, cell["y"] + cell["height"] * 0.8)).r > 200  # not felt
