"""Plays a bundle with pygame: python3 play.py GAME.ledge

The arrows run and climb, Space jumps, X dashes, R starts again and Esc quits.
"""

import sys

import pygame

import ledge
from ledge.pygame import Drawer

KEYS = {
    pygame.K_LEFT: ledge.Buttons.LEFT,
    pygame.K_RIGHT: ledge.Buttons.RIGHT,
    pygame.K_UP: ledge.Buttons.UP,
    pygame.K_DOWN: ledge.Buttons.DOWN,
    pygame.K_SPACE: ledge.Buttons.JUMP,
    pygame.K_x: ledge.Buttons.DASH,
}
LONGEST_FRAME = 0.25  # seconds; after a longer stall the game does not hurry to catch up


def held_buttons() -> ledge.Buttons:
    pressed = pygame.key.get_pressed()
    return ledge.Buttons(sum(button for key, button in KEYS.items() if pressed[key]))


def status_of(game: ledge.Game) -> str:
    progress = game.progress()
    parts = [game.level().name or "Ledge", *(f"{counter.name} {counter.value}" for counter in game.counters())]
    return " · ".join([*parts, f"deaths {progress.deaths}", *(["finished"] if progress.finished else [])])


def play(game: ledge.Game) -> None:
    pygame.display.init()
    pygame.font.init()
    screen = pygame.display.set_mode((960, 540), pygame.RESIZABLE)
    drawer, clock = Drawer(game), pygame.time.Clock()
    share = 0.0  # how much of the next tick has gone by
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
                return
            if event.type == pygame.KEYDOWN and event.key == pygame.K_r:
                game.restart()

        share += min(clock.tick(120) / 1000, LONGEST_FRAME) * game.level().tick_rate
        while share >= 1:
            game.step(held_buttons())
            share -= 1

        screen.fill("black")
        drawer.draw(screen, share)
        if (status := status_of(game)) not in pygame.display.get_caption():
            pygame.display.set_caption(status)
        pygame.display.flip()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        with ledge.Game.load(sys.argv[1]) as loaded:
            play(loaded)
    except ledge.LedgeError as error:
        sys.exit(str(error))
