import pytest
from pygame import FRect, Vector2

from engine.core.position import CELLS, Slot
from game.layout import regions
from game.table.geometry import TableGeometry, top_row

WINDOWS = (320, 480), (360, 640), (390, 844), (568, 320), (844, 390), (1280, 800)


def fitted(window, left_handed):
    return TableGeometry.fit(regions(FRect((0, 0), window), left_handed).board, left_handed)


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("window", WINDOWS)
def test_cells_and_foundations_stand_as_two_groups(window, left_handed):
    table = fitted(window, left_handed)
    rects = [table.slot_rect(slot) for slot in top_row(left_handed)]
    gaps = [rects[index + 1].left - rects[index].right for index in range(7)]
    between = gaps.pop(3)
    assert min(gaps) >= 0
    assert between >= max(0.3 * table.width, 3 * max(gaps))


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("cells", range(5))
def test_only_the_cells_that_a_table_has_can_be_hit(cells, left_handed):
    table = fitted((390, 844), left_handed)._replace(cells=cells)
    for slot in Slot:
        inside = table.slot_rect(slot).inflate(-1, -1)
        hit = {table.slot_at(Vector2(point)) for point in (inside.topleft, inside.bottomright)}
        assert hit == {None if slot in CELLS[cells:] else slot}
