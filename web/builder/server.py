"""Serves a built site, to try it out."""

import socket
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .tools import BuildError, say

LOOPBACK = "127.0.0.1"


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where scripts are often plain text.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for all its files at once


def serve(folder: Path, address: str, port: int) -> None:
    try:
        server = SiteServer((address, port), partial(SiteHandler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot listen on {address} port {port}: {error}") from None
    with server, suppress(KeyboardInterrupt):
        name = socket.gethostname() if address == "0.0.0.0" else address
        say(f"Serving at http://{name}:{server.server_port}/ until Ctrl+C")
        server.serve_forever()
