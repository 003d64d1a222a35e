"""Draws a game's frame list with pygame. Nothing else in the package needs pygame."""

import io
import math
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame.font import Font
from pygame.surface import Surface

from .game import Game
from .values import DrawItem, DrawKind, Rect, Vec2

_PIXELS_IN_A_GENERATION = 24_000_000
_PIXELS_OF_OVERHEAD = 200  # what a sprite costs however small it is


class _Sprite(NamedTuple):
    """A part of an image as it appears on the screen, before it is turned."""

    image: str
    crop: Rect
    size: tuple[int, int]
    tint: tuple[int, int, int]
    flip_x: bool
    flip_y: bool
    smooth: bool


class Drawer:
    """Make it once the display's mode is set. `font` is a font's file, or None for pygame's own."""

    def __init__(self, game: Game, font: str | None = None) -> None:
        self._game = game
        self._font_file = font or pygame.font.get_default_font()
        self._fonts: dict[int, Font] = {}
        self._images: dict[str, Surface] = {}
        # Scaling is slow, so sprites are kept: those in recent use, and the generation before them.
        self._sprites: dict[_Sprite, Surface] = {}
        self._older_sprites: dict[_Sprite, Surface] = {}
        self._sprite_pixels = 0

    def draw(self, target: Surface, share: float = 1) -> None:
        """Draws what the following camera sees, as large as fits in the middle of the target."""
        size = self._game.level().view
        scale = min(target.get_width() / size.x, target.get_height() / size.y)
        view = self._game.follow(share, scale)
        area = pygame.Rect(0, 0, round(view.width * scale), round(view.height * scale))
        area.center = target.get_rect().center
        inside = target.subsurface(area.clip(target.get_rect()))
        self.draw_items(inside, self._game.frame(view, share, scale), (view.left, view.top), scale)

    def draw_items(self, target: Surface, items: Iterable[DrawItem], origin: tuple[float, float], scale: float) -> None:
        """`origin` is the point of the level that lands on the target's top left corner."""

        def on_target(point: Vec2) -> Vec2:
            return Vec2((point.x - origin[0]) * scale, (point.y - origin[1]) * scale)

        for item in items:
            if item.kind == DrawKind.PICTURE:
                self._draw_picture(target, item, on_target(item.box.center), scale)
            elif item.kind == DrawKind.SHAPE:
                _draw_shape(target, item, [on_target(corner) for corner in item.corners])
            else:
                self._draw_text(target, item, on_target(item.box.center), scale)

    def _draw_picture(self, target: Surface, item: DrawItem, center: Vec2, scale: float) -> None:
        size = round(item.box.width * scale), round(item.box.height * scale)
        key = _Sprite(item.image, item.crop, size, item.color[:3], item.flip_x, item.flip_y, item.smooth)
        sprite = self._sprite(key)
        if item.angle:
            sprite.set_alpha(255)
            filtered = item.smooth and item.angle % 90
            turn = pygame.transform
            sprite = turn.rotozoom(sprite, -item.angle, 1) if filtered else turn.rotate(sprite, -item.angle)
        _blit_centered(target, sprite, center, item.color.alpha)

    def _sprite(self, key: _Sprite) -> Surface:
        if key not in self._sprites:
            if self._sprite_pixels > _PIXELS_IN_A_GENERATION:
                self._older_sprites, self._sprites, self._sprite_pixels = self._sprites, {}, 0
            self._sprites[key] = self._older_sprites.get(key) or self._make_sprite(key)
            self._sprite_pixels += math.prod(key.size) + _PIXELS_OF_OVERHEAD
        return self._sprites[key]

    def _make_sprite(self, key: _Sprite) -> Surface:
        if key.image not in self._images:
            self._images[key.image] = pygame.image.load(io.BytesIO(self._game.read_image(key.image))).convert_alpha()
        image, crop = self._images[key.image], key.crop
        whole = pygame.Rect(round(crop.left), round(crop.top), max(1, round(crop.width)), max(1, round(crop.height)))
        part = image.subsurface(whole.clamp(image.get_rect()).clip(image.get_rect()))
        part = pygame.transform.flip(part, key.flip_x, key.flip_y)
        part.fill(key.tint, special_flags=pygame.BLEND_RGB_MULT)
        return (pygame.transform.smoothscale if key.smooth else pygame.transform.scale)(part, key.size)

    def _draw_text(self, target: Surface, item: DrawItem, center: Vec2, scale: float) -> None:
        size = max(1, round(item.text_size * scale))
        if size not in self._fonts:
            self._fonts[size] = Font(self._font_file, size)
        text = item.text.replace("\0", "")  # pygame refuses it, and a text with no width
        if self._fonts[size].size(text)[0] > 0:
            _blit_centered(target, self._fonts[size].render(text, True, item.color[:3]), center, item.color.alpha)


def _blit_centered(target: Surface, picture: Surface, center: Vec2, alpha: int) -> None:
    picture.set_alpha(alpha)
    target.blit(picture, (round(center.x - picture.get_width() / 2), round(center.y - picture.get_height() / 2)))


def _draw_shape(target: Surface, item: DrawItem, corners: list[Vec2]) -> None:
    xs, ys = {math.floor(x + 0.5) for x, _ in corners}, {math.floor(y + 0.5) for _, y in corners}
    area = pygame.Rect(min(xs), min(ys), max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys))).clip(target.get_rect())
    is_box = len(xs) <= 2 and len(ys) <= 2 and len(set(corners)) == 4
    if is_box and item.color.alpha == 255:
        target.fill(item.color, area)
        return
    # pygame's fills and polygons replace pixels, and only a blit blends them.
    layer = Surface(area.size, pygame.SRCALPHA)
    if is_box:
        layer.fill(item.color)
    else:
        pygame.draw.polygon(layer, item.color, [(x - area.left, y - area.top) for x, y in corners])
    target.blit(layer, area)
