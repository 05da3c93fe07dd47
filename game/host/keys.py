"""Key events to names such as "left", "shift+tab", "ctrl+z", "alt+enter", "f2", "7" and "?".

In any layout, a Latin letter goes by what is typed, and another letter by its place.
"""

from string import ascii_lowercase
from sys import maxunicode

import pygame

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_NAMES = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "backspace",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_F1: "?",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
}
LETTER_AT = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))  # by scancode
DIGIT_AT = dict(enumerate("1234567890", pygame.KSCAN_1))
# These win over the top row's digit, or "#617" would be typed as 3617.
_SIGNS = {"?": "?", "#": "#", "№": "#"}
_LAST_LATIN = "\u024f"
# Holding any other key must not restart a deal, or play card after card.
_REPEATING = {*ARROWS, "tab", "backspace", "page up", "page down", "u", "z", "y"}


def key_name(event: pygame.Event) -> str | None:
    """The name of a KEYDOWN, or None if the game should not hear of it."""
    name = _NAMES.get(event.key) or _character(event)
    if not name or (getattr(event, "repeat", False) and name not in _REPEATING):
        return None
    if name == "enter" and event.mod & pygame.KMOD_ALT:
        return "alt+enter"
    if event.mod & pygame.KMOD_LALT:  # the system's shortcuts; the right Alt key types symbols
        return None
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_RALT:
        return f"ctrl+{shift}{name}"
    return shift + name if name == "tab" else name


def _character(event: pygame.Event) -> str | None:
    typed: str = getattr(event, "unicode", "")
    place: int = getattr(event, "scancode", 0)
    if len(typed) != 1 or not typed.isprintable():  # as under Ctrl
        if event.key == pygame.K_SLASH and event.mod & pygame.KMOD_SHIFT:
            return "?"
        is_character = pygame.K_SPACE < event.key <= maxunicode and chr(event.key).isprintable()
        typed = chr(event.key) if is_character else ""
    if sign := _SIGNS.get(typed):
        return sign
    if place in DIGIT_AT:
        return DIGIT_AT[place]
    if typed > _LAST_LATIN:
        return LETTER_AT.get(place)
    return typed.lower() if typed.isascii() else None
