"""Turns what the page reports into the events that the desktop would send."""

import binascii
import errno
from typing import Any

import pygame

from game.host.interface import (
    BACK,
    FILE_CHOSEN,
    NODE_ACTIVATED,
    NODE_FOCUSED,
    NOTICE,
    STORAGE_AT_RISK,
    STORAGE_CHANGED,
    TOUCH_CANCELLED,
    Viewport,
)
from game.words import tr

_PLAIN = {
    "blur": pygame.WINDOWFOCUSLOST,
    "focus": pygame.WINDOWFOCUSGAINED,
    "exposed": pygame.WINDOWEXPOSED,
    "back": BACK,
    "storage": STORAGE_CHANGED,
    "storage at risk": STORAGE_AT_RISK,
}
_FINGERS = {
    "fingerdown": pygame.FINGERDOWN,
    "fingermove": pygame.FINGERMOTION,
    "fingerup": pygame.FINGERUP,
    "cancel": TOUCH_CANCELLED,
}
_BUTTONS = {"mousedown": pygame.MOUSEBUTTONDOWN, "mouseup": pygame.MOUSEBUTTONUP}
_KEYS = {"keydown": pygame.KEYDOWN, "keyup": pygame.KEYUP}
_NODES = {"activated": NODE_ACTIVATED, "focused": NODE_FOCUSED}
_NAMED_KEYS = {
    "ArrowLeft": pygame.K_LEFT,
    "ArrowRight": pygame.K_RIGHT,
    "ArrowUp": pygame.K_UP,
    "ArrowDown": pygame.K_DOWN,
    "Enter": pygame.K_RETURN,
    "Escape": pygame.K_ESCAPE,
    "Backspace": pygame.K_BACKSPACE,
    "Delete": pygame.K_DELETE,
    "Home": pygame.K_HOME,
    "End": pygame.K_END,
    "PageUp": pygame.K_PAGEUP,
    "PageDown": pygame.K_PAGEDOWN,
}
_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "meta": pygame.KMOD_LMETA}


def translate(report: dict[str, Any], viewport: Viewport) -> pygame.Event:
    match report:
        case {"kind": kind, "id": finger, "x": x, "y": y, "time": ms}:
            x, y = x / viewport.width, y / viewport.height
            return pygame.Event(
                _FINGERS[kind], touch_id=0, finger_id=finger, x=x, y=y, time=ms / 1000
            )
        case {"kind": "mousemove", "buttons": bits, "x": x, "y": y}:
            buttons = tuple(bool(bits & bit) for bit in (1, 4, 2))
            return pygame.Event(pygame.MOUSEMOTION, pos=(x, y), buttons=buttons, touch=False)
        case {"kind": kind, "button": button, "x": x, "y": y, "time": ms}:
            return pygame.Event(
                _BUTTONS[kind], pos=(x, y), button=button + 1, touch=False, time=ms / 1000
            )
        case {"kind": "wheel", "notches": notches}:
            return pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches, touch=False)
        case {"kind": kind, "name": name, "text": text, "repeat": repeat}:
            key = ord(name) if len(name) == 1 else _NAMED_KEYS.get(name, pygame.K_UNKNOWN)
            mod = sum(bit for modifier, bit in _MODIFIERS.items() if report[modifier])
            return pygame.Event(_KEYS[kind], key=key, mod=mod, unicode=text, repeat=repeat)
        case {"kind": "paste", "text": text}:
            return pygame.Event(pygame.TEXTINPUT, text=text, pasted=True)
        case {"kind": kind, "node": node}:
            return pygame.Event(_NODES[kind], node=node)
        case {"kind": "shared", "link": link, "copied": True}:
            return _notice(tr("Link copied: {link}", link=link))
        case {"kind": "shared", "link": link}:
            return _notice(tr("This link opens the deal: {link}", link=link))
        case {"kind": "copied", "copied": copied}:
            return _notice(tr("Copied.") if copied else tr("The browser blocks the clipboard."))
        case {"kind": "exported", "name": name}:
            return _notice(tr("Exported to your downloads as {name}", name=name))
        case {"kind": "file", "base64": contents}:
            return pygame.Event(FILE_CHOSEN, read=lambda: _decode_file(contents))
    return pygame.Event(_PLAIN[report["kind"]])


def _notice(text: str) -> pygame.Event:
    return pygame.Event(NOTICE, text=text)


def _decode_file(base64: str | None) -> bytes:
    if base64 is None:
        raise OSError(errno.EIO, tr("The browser could not read it"))
    return binascii.a2b_base64(base64)
