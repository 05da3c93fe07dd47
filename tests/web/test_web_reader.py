"""The layer for screen readers, and the keyboard."""

import pytest

from engine.core.deals import deal
from engine.core.position import Slot
from tests.web.plays import DEAL, assert_says, assert_shows, tapped, wait_for, winning_game

pytestmark = pytest.mark.browser

FOCUSED = """(element = document.activeElement) =>
  element.dataset.action ?? element.getAttribute("role") ?? element.tagName"""


@pytest.fixture
def tab(new_device, url):
    return new_device((1024, 768), 1, is_mobile=False).open(f"{url}?deal=1")


def focused(tab):
    tab.wait_a_frame()
    return tab.page.evaluate(f"({FOCUSED})()")


def tab_to(tab, wanted):
    for _ in range(40):
        if focused(tab) == wanted:
            return
        tab.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {wanted}")


def test_a_deal_is_won_through_the_layer_alone(device, url):
    tab = device.open(f"{url}?deal={DEAL}")
    game = winning_game()
    for position, step in zip(game.positions, game.steps, strict=False):
        assert_shows(tab, position)
        tab.card(position.cards_moved_by(step.move)[0].code).dispatch_event("click")
        tab.pile(step.move.target).dispatch_event("click")
    tab.page.wait_for_selector("[data-result]")


def test_the_layer_names_everything_and_lets_pointers_through(tab):
    slots = tab.page.locator("[data-slot]").evaluate_all("all => all.map(e => e.dataset.slot)")
    assert sorted(slots) == sorted(Slot)
    assert tab.page.get_by_role("button", name="jack of diamonds").count() >= 1
    nodes = tab.devtools.send("Accessibility.getFullAXTree")["nodes"]
    controls = [n for n in nodes if n.get("role", {}).get("value") in ("button", "application")]
    assert len(controls) > 52 + 16
    assert all(control["name"]["value"] for control in controls)
    assert tab.rect(tab.pile("6")).contains(tab.rect(tab.card("3D")).inflate(-1, -1))
    under = "([x, y]) => document.elementFromPoint(x, y).tagName"
    assert tab.page.evaluate(under, list(tab.grip("3D"))) == "CANVAS"

    card = tab.card("3D").element_handle()
    tab.tap(tab.grip("3D"))
    wait_for(tab, lambda: card.get_attribute("data-pile"), "a")  # the very same element
    tab.tap(tab.grip("JD"))
    assert_says(tab, "Not a run: king of diamonds does not build on jack of diamonds")


def test_tab_enters_and_leaves_the_board(tab):
    tab.page.evaluate("""() => {
      document.body.insertAdjacentHTML("beforeend", "<a href='#' data-action='beyond'>on</a>");
    }""")
    stops = []
    while "beyond" not in stops and len(stops) < 40:
        tab.page.keyboard.press("Tab")
        stops.append(focused(tab))
    assert stops[-1] == "beyond"
    assert stops.count("application") == 1
    assert {"undo", "hint", "menu"} <= set(stops)
    assert "BUTTON" not in stops  # no card or pile

    for _ in stops[stops.index("application") + 1 :]:
        tab.page.keyboard.press("Shift+Tab")
    assert focused(tab) == "application"
    for key in ["ArrowRight"] * 5 + ["Enter"]:
        tab.page.keyboard.press(key)
    assert_shows(tab, tapped(["3D"], 1).position)


def test_enter_and_space_press_a_button_once(tab):
    keyboard = tab.page.keyboard
    game = tapped(["3D", "2C", "8C"], 1)
    for code in ("3D", "2C", "8C"):
        tab.tap(tab.grip(code))
    tab_to(tab, "undo")
    keyboard.down("Enter")
    keyboard.down("Enter")  # held until it repeats
    keyboard.up("Enter")
    assert_shows(tab, game.positions[2])
    keyboard.press("Space")
    assert_shows(tab, game.positions[1])
    keyboard.press("Control+Shift+Z")
    assert_shows(tab, game.positions[2])
    keyboard.press("Control+y")
    assert_shows(tab, game.positions[3])


def test_a_dialog_takes_the_focus_and_keys_work_after_it(tab):
    keyboard = tab.page.keyboard
    in_dialog = "!!document.activeElement.closest('[role=dialog]')"
    tab_to(tab, "menu")
    keyboard.press("Enter")
    tab.page.wait_for_function(in_dialog)
    assert tab.piles() == {}
    first = focused(tab)
    keyboard.press("ArrowDown")
    assert focused(tab) != first
    keyboard.press("Escape")
    assert_shows(tab, deal(1))
    assert focused(tab) in ("menu", "application")
    keyboard.type("6a")
    assert_shows(tab, tapped(["3D"], 1).position)


def test_the_browsers_shortcuts_are_left_alone(tab):
    press = """(key) => !document.body.dispatchEvent(
      new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }))"""
    for key in ({"key": "r", "ctrlKey": True}, {"key": "ArrowLeft", "altKey": True}, {"key": "F5"}):
        assert not tab.page.evaluate(press, key)
    tab.page.keyboard.type("6a")
    assert tab.page.evaluate(press, {"key": "я", "code": "KeyZ", "ctrlKey": True})
    assert_shows(tab, deal(1))
