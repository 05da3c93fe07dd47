import string

import pygame
import pytest

from engine.core.cards import Suit
from game.art.fonts import Face, font
from game.art.icons import render_icon
from game.art.suits import render_suit
from game.resources import ASSETS

GOLD = 242, 198, 91
ICONS = sorted(path.stem for path in (ASSETS / "icons").glob("*.svg"))
LATIN_1 = "".join(map(chr, [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def written(face, text):
    return pixels(font(face, 24).render(text, True, GOLD))


@pytest.mark.parametrize(
    ("face", "characters"),
    [
        (Face.TEXT, LATIN_1 + "♣♦♥♠←↑→↓–—’“”…✓"),
        (Face.BOLD, LATIN_1 + "♣♦♥♠←↑→↓–—’“”…✓"),
        (Face.RANK, string.digits + "AJQK"),
    ],
    ids=["text", "bold", "rank"],
)
def test_every_glyph_is_present(face, characters):
    missing = written(face, "\N{SNOWMAN}")
    assert [c for c in characters if written(face, c) == missing] == []
    assert [c for c in characters if not any(written(face, c)[3::4])] == []


@pytest.mark.parametrize("face", [Face.TEXT, Face.BOLD])
def test_a_running_clock_keeps_its_width(face):
    for size in range(10, 64):
        # The space, because a last digit's ink can reach a pixel past its advance.
        clocks = [f"{n % 61:02}:{n % 60:02} " for n in range(0, 3660, 7)]
        assert len({font(face, size).size(clock)[0] for clock in clocks}) == 1


def test_fonts_survive_a_restart_of_the_font_module():
    before = written(Face.TEXT, "7♥")
    pygame.font.quit()
    assert written(Face.TEXT, "7♥") == before
    pygame.font.quit()
    pygame.font.init()
    assert written(Face.TEXT, "7♥") == before


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_draws_in_one_color_at_any_size(name):
    for size in 13, 20, 24, 47, 72:
        icon = render_icon(name, size, GOLD)
        data = pixels(icon)
        assert icon.size == (size, size)
        assert [set(data[channel::4]) for channel in range(3)] == [{level} for level in GOLD]
        assert max(icon.get_bounding_rect().size) >= size / 2


def test_no_two_icons_are_alike():
    assert len({pixels(render_icon(name, 24, GOLD)) for name in ICONS}) == len(ICONS) > 40


@pytest.mark.parametrize(
    ("name", "cut"), [("winnable", (42, 62)), ("lost", (48, 48)), ("unsure", (48, 68))]
)
def test_the_coachs_marks_are_solid_with_a_sign_cut_out(name, cut):
    icon = render_icon(name, 96, GOLD)
    assert (icon.get_at((20, 48)).a, icon.get_at(cut).a) == (255, 0)


@pytest.mark.parametrize("suit", Suit)
def test_a_pip_fills_its_height_and_may_be_translucent(suit):
    for height in range(8, 200):
        pip = render_suit(suit, height, (*GOLD, 100))
        assert pip.size == (height, height)
        assert pip.get_bounding_rect().height >= height * 0.95
        assert max(pixels(pip)[3::4]) == 100


@pytest.mark.parametrize("name", ["64", "192", "512", "maskable-512"])
def test_app_icons_are_the_size_they_say(name):
    icon = pygame.image.load(ASSETS / f"icon-{name}.png")
    assert icon.size == (int(name.split("-")[-1]),) * 2
    assert icon.get_at((0, 0)).a == (255 if "maskable" in name else 0)
    assert min(icon.get_at((icon.width * 0.3, icon.height * 0.58))) > 200, "a card shows"
