"""Key events to names such as "left", "shift+tab", "ctrl+z", "7" and "?"."""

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
}
# Holding any other key must not restart a deal, or play card after card.
_REPEATING = {*ARROWS, "tab", "backspace", "page up", "page down", "u", "z", "y"}


def key_name(event: pygame.Event) -> str | None:
    """The name of a KEYDOWN, or None if the game should not hear of it."""
    name = _NAMES.get(event.key) or _character(event)
    if not name or (getattr(event, "repeat", False) and name not in _REPEATING):
        return None
    if event.mod & pygame.KMOD_LALT:  # the system's shortcuts; the right Alt key types symbols
        return None
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_RALT:
        return f"ctrl+{shift}{name}"
    return shift + name if name == "tab" else name


def _character(event: pygame.Event) -> str | None:
    """What the key typed, or else its Latin name, so that shortcuts work in any layout."""
    typed: str = getattr(event, "unicode", "")
    if len(typed) == 1 and typed.isascii() and typed.isprintable():
        return typed.lower()
    if event.key == pygame.K_SLASH and event.mod & pygame.KMOD_SHIFT:
        return "?"
    return chr(event.key) if pygame.K_SPACE < event.key < pygame.K_DELETE else None
