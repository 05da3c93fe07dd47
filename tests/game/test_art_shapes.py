import math
from itertools import pairwise

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.art.felt import felt
from game.art.shapes import rounded, shadow

GOLD, CENTER, EDGE = (242, 198, 91), (28, 107, 74), (11, 58, 41)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
sizes = st.tuples(st.integers(0, 90), st.integers(0, 90))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA") if all(surface.size) else b""


def area(width, height, radius):
    radius = max(0, min(radius, min(width, height) // 2))
    return max(0, width) * max(0, height) - (4 - math.pi) * radius**2


@seeded
@given(sizes, st.integers(0, 60), st.integers(1, 255))
def test_a_rounded_shape_covers_its_true_area(size, radius, alpha):
    shape = rounded(size, radius, (*GOLD, alpha))
    assert shape.size == size
    assert sum(pixels(shape)[3::4]) / alpha == pytest.approx(area(*size, radius), 0.01, 1)


@seeded
@given(st.integers(20, 90), st.integers(20, 90), st.integers(0, 60), st.integers(1, 9))
def test_a_border_covers_its_true_area(width, height, radius, line):
    radius = min(radius, width // 2, height // 2)
    ring = rounded((width, height), radius, None, GOLD, line)
    expected = area(width, height, radius) - area(
        width - 2 * line, height - 2 * line, radius - line
    )
    assert sum(pixels(ring)[3::4]) / 255 == pytest.approx(expected, 0.02, 1)


@pytest.mark.parametrize(
    "shape",
    [
        lambda: rounded((41, 30), 12, GOLD),
        lambda: rounded((41, 30), 12, None, GOLD, 2),
        lambda: rounded((41, 30), 12, (*GOLD, 40), (*GOLD, 200), 3),
        lambda: shadow((41, 30), 12, 9, (*GOLD, 200)),
    ],
)
def test_edges_are_smooth_and_have_no_fringe(shape):
    data = pixels(shape())
    assert [set(data[channel::4]) for channel in range(3)] == [{level} for level in GOLD]
    assert len(set(data[3::4])) > 6


def test_a_translucent_border_lies_on_the_fill():
    shape = rounded((40, 40), 8, (0, 0, 0), (255, 255, 255, 51), 2)
    assert shape.get_at((20, 0)) == (51, 51, 51, 255)
    assert shape.get_at((20, 2)) == (0, 0, 0, 255)


@seeded
@given(sizes, st.integers(0, 60), st.integers(0, 50))
def test_a_shadow_is_centered_on_its_shape(size, radius, blur):
    cast = shadow(size, radius, blur, (0, 0, 0, 200))
    assert cast.size == (size[0] + 2 * blur, size[1] + 2 * blur)
    assert pixels(cast)[3::4] == pixels(cast)[3::4][::-1]


@pytest.mark.parametrize("blur", [3, 12, 72])
def test_a_shadow_fades_steadily_to_nothing(blur):
    cast = shadow((400, 300), 16, blur, (0, 0, 0, 200))
    alphas = [cast.get_at((x, cast.height // 2)).a for x in range(cast.width // 2)]
    assert alphas == sorted(alphas)
    assert alphas[0] <= 2
    assert alphas[-1] >= 198
    assert max(b - a for a, b in pairwise(alphas)) <= 2 + 260 / blur


@pytest.mark.parametrize(("size", "density"), [((640, 400), 1), ((585, 1266), 3)])
def test_felt_is_grainy_and_fades_without_bands(size, density):
    cloth = pygame.Surface(size, depth=32)
    assert cloth.blit(felt(size, CENTER, EDGE, density)).size == size
    data = pixels(cloth)
    assert set(data[3::4]) == {255}
    assert all(max(data[channel::4]) <= CENTER[channel] + 6 for channel in range(3))

    greens = [
        pygame.transform.average_color(cloth, (x, size[1] // 2 - 40, 4, 40))[1]
        for x in range(0, size[0] // 2, 4)
    ]
    assert max(abs(a - b) for a, b in pairwise(greens)) <= 3
    assert greens[-1] == pytest.approx(CENTER[1], abs=2)
    assert pygame.transform.average_color(cloth, (0, size[1] - 8, 8, 8))[1] < EDGE[1] + 8
    assert len({cloth.get_at((size[0] // 2, size[1] // 2 + y)).g for y in range(16)}) > 3


@pytest.mark.parametrize("size", [(1, 1), (5, 300)])
def test_felt_fits_any_window(size):
    assert felt(size, CENTER, CENTER, 1).size == size


def test_a_flat_black_table_stays_black():
    assert max(pixels(felt((200, 200), (0, 0, 0), (0, 0, 0), 1))[1::4]) <= 6
