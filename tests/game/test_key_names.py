import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LSHIFT, KMOD_RALT

from game.host.keys import key_name


@pytest.mark.parametrize(
    ("place", "key", "typed", "mod", "name"),
    [
        ("U", "г", "г", 0, "u"),  # noqa: RUF001
        ("Z", "я", "", KMOD_LCTRL, "ctrl+z"),
        ("V", "м", "м", KMOD_LCTRL, "ctrl+v"),
        ("W", "z", "\x1a", KMOD_LCTRL | KMOD_LSHIFT, "ctrl+shift+z"),
        ("Q", "a", "A", KMOD_LSHIFT, "a"),
        ("W", "é", "é", 0, None),
        ("M", ",", ",", 0, ","),
        ("1", "&", "&", 0, "1"),
        ("0", "à", "à", 0, "0"),
        ("1", "1", "!", KMOD_LSHIFT, "1"),
        ("3", "3", "#", KMOD_LSHIFT, "#"),
        ("3", "3", "№", KMOD_LSHIFT, "#"),
        ("3", "3", "#", KMOD_LCTRL | KMOD_RALT, "#"),
        ("7", "7", "?", KMOD_LSHIFT, "?"),
        ("RETURN", "\r", "\r", KMOD_LALT, "alt+enter"),
        ("RETURN", "\r", "\r", KMOD_RALT, "alt+enter"),
        ("U", "u", "u", KMOD_LALT, None),
        ("F2", pygame.K_F2, "", 0, "f2"),
        ("F11", pygame.K_F11, "", 0, "f11"),
        ("LSHIFT", pygame.K_LSHIFT, "", KMOD_LSHIFT, None),
    ],
)
def test_a_key_has_one_name_in_every_layout(place, key, typed, mod, name):
    scancode = getattr(pygame, f"KSCAN_{place}")
    key = ord(key) if isinstance(key, str) else key
    event = pygame.Event(pygame.KEYDOWN, scancode=scancode, key=key, unicode=typed, mod=mod)
    assert key_name(event) == name
