"""No stream of events crashes the game, breaks the rules or strands a card."""

from datetime import timedelta
from random import Random

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pygame import Vector2

from engine.core.cards import DECK
from game.base.table_scene import TableScene
from game.host import interface
from game.host.interface import Viewport
from tools.player import MOUSE, PHONE, SIDEWAYS

KEYS = [
    *"1234567890abcduzyhwrfnm?",
    *["left", "right", "up", "down", "enter", "space", "tab"] * 3,
    *["escape", "shift+tab", "ctrl+z", "backspace", "home", "end", "page down"],
]
SYSTEM_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWEXPOSED,
    interface.TOUCH_CANCELLED,
    interface.STORAGE_CHANGED,
    interface.BACK,
]


def random_act(player, rng):
    nodes = list(player.host.nodes.values())
    buttons = [node for node in nodes if node.role == "button"]
    finger = rng.choice([MOUSE, 0, 0, 1])

    def somewhere():
        x, y, _, _ = rng.choice(nodes).rect
        return Vector2(x + rng.uniform(-9, 40), y + rng.uniform(-9, 40))

    def new_day():
        player.host.date += timedelta(rng.choice([1, 1, -1]))

    acts = {
        lambda: player.point(rng.choice(["down", "move", "up"]), somewhere(), finger): 20,
        lambda: player.tap(somewhere(), finger): 15,
        lambda: player.drag(somewhere(), somewhere(), finger): 10,
        lambda: player.tap(Vector2(pygame.FRect(rng.choice(buttons).rect).center), finger): 12,
        lambda: player.key(rng.choice(KEYS)): 25,
        lambda: player.post(interface.NODE_ACTIVATED, node=rng.choice(nodes).key): 6,
        lambda: player.post(interface.NODE_FOCUSED, node=rng.choice([None, nodes[0].key])): 1,
        lambda: player.post(pygame.MOUSEBUTTONDOWN, pos=tuple(somewhere()), button=3): 2,
        lambda: player.post(pygame.MOUSEWHEEL, y=rng.uniform(-9, 9)): 1,
        lambda: player.post(rng.choice(SYSTEM_EVENTS)): 3,
        lambda: player.resize(rng.choice([PHONE, SIDEWAYS, Viewport(320, 480)])): 0.5,
        lambda: player.frame(rng.uniform(0, 4)): 3,
        new_day: 0.3,
        player.launch: 0.3,
    }
    rng.choices(list(acts), list(acts.values()))[0]()


@pytest.mark.parametrize("seed", range(6))
def test_random_events(launch, seed):
    rng = Random(seed)
    player = launch(viewport=PHONE)
    if seed % 2:
        player.win(but=2)
    run_frame = player.frame
    # Half of the events share their frame with the next.
    player.frame = lambda after=0: (after or rng.random() < 0.5) and run_frame(after or 1 / 60)
    for _ in range(400):
        random_act(player, rng)
    del player.frame

    player.post(interface.TOUCH_CANCELLED)
    player.app.stack.close_dialogs()
    player.settle()
    position = player.session.start.position()
    for step in player.session.line:
        position = step.after(position)
    assert position == player.position
    if isinstance(scene := player.app.scene, TableScene):
        assert scene.table.position == position
        for card in DECK:
            resting = player.rect(f"card-{card.code}").topleft
            assert scene.table.sprites[card].place.distance_to(resting) < 0.01
    player.launch()
    assert player.position == position or player.profile.game.day


def test_any_text_from_outside_is_shown_as_text(launch):
    player = launch(1, PHONE)
    player.press("menu", "deal-number")

    @settings(max_examples=40, derandomize=True, deadline=None)
    @given(st.text(st.characters(), max_size=60))
    @example("\x00")
    @example("\udcff.json")  # a file name that is not UTF-8
    @example("\u200b")
    @example("\u0301")
    @example("x" * 5000)
    def check(text):
        player.post(pygame.TEXTINPUT, text=text, pasted=True)
        player.post(interface.NOTICE, text=f"Exported to {text}")
        assert player.scene == "DealBox"

    check()
