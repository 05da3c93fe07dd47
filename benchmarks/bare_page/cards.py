"""The least that a card game on pygame-ce does: draw 52 cards, and let one be dragged."""

import array
import math
import tempfile
from itertools import product
from pathlib import Path
from typing import Any

import pygame

FELT = 22, 101, 62


def make_cards(width: int, height: int) -> list[pygame.Surface]:
    font = pygame.font.Font(None, width // 2)
    pip = pygame.image.load_sized_svg(Path(__file__).with_name("pip.svg"), [width * 2 // 3] * 2)
    with tempfile.TemporaryDirectory() as folder:  # a real deck has PNG files too
        pygame.image.save(pip, f"{folder}/pip.png")
        pip = pygame.image.load(f"{folder}/pip.png").convert_alpha()
    cards = []
    for suit, rank in product("CDHS", "A23456789TJQK"):
        card = pygame.Surface((width, height), pygame.SRCALPHA)
        pygame.draw.rect(card, "white", card.get_rect(), border_radius=width // 9)
        pygame.draw.rect(card, "gray40", card.get_rect(), 1 + width // 90, width // 9)
        label = font.render(rank + suit, True, "red3" if suit in "DH" else "black")
        card.blit(label, (width // 12, width // 10))
        card.blit(pip, pip.get_rect(center=(width // 2, height * 2 // 3)))
        card.set_alpha(255, pygame.RLEACCEL)
        cards.append(card)
    return cards


def make_click() -> pygame.mixer.Sound:
    pygame.mixer.init(44100, -16, 1, 1024, allowedchanges=0)
    samples = (int(9000 * math.sin(i / 9) * (1 - i / 4000)) for i in range(4000))
    return pygame.mixer.Sound(buffer=array.array("h", samples))


async def main(window: Any) -> None:
    pygame.display.init()
    pygame.font.init()
    ratio = window.devicePixelRatio
    screen = pygame.display.set_mode((window.innerWidth * ratio, window.innerHeight * ratio))
    pitch = screen.width // 8
    cards = make_cards(pitch * 15 // 16, pitch * 21 // 16)
    rects = [
        card.get_rect(midtop=((n % 8 + 0.5) * pitch, (n // 8 * 0.6 + 1) * pitch))
        for n, card in enumerate(cards)
    ]
    click = make_click()

    def draw(area: pygame.Rect) -> None:
        screen.set_clip(area)
        screen.fill(FELT)
        screen.blits(list(zip(cards, rects, strict=True)), False)
        pygame.display.flip()

    draw(screen.get_rect())
    window.performance.mark("playable")
    while True:
        await window.nextFrame()
        before = rects[-1].copy()
        for event in pygame.event.get():
            if event.type == pygame.MOUSEMOTION:
                rects[-1].center = event.pos
            elif event.type == pygame.MOUSEBUTTONUP:
                click.play()
        if rects[-1] != before:
            draw(before.union(rects[-1]))
