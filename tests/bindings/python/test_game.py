"""Runs in a folder that holds game/ and its bundle, game.ledge."""

import copy
import importlib.metadata
import math
import pickle
import shutil
import tempfile
import unittest
from pathlib import Path

import ledge
from ledge import Buttons, DrawKind, DrawSubject, EventType, Game, ObjectType, Replay, Status
from ledge._native import library

ALL = (0, 0, 960, 540)
FIRST = Path("game/first.json").read_text(encoding="utf-8")


def run(game, ticks, buttons=Buttons.RIGHT):
    events = []
    for _ in range(ticks):
        game.step(buttons)
        events += game.events()
    return events


class GameTest(unittest.TestCase):
    def setUp(self):
        self.game = Game.load("game.ledge")
        self.addCleanup(self.game.close)

    def test_package_has_the_librarys_version_and_types(self):
        self.assertEqual(importlib.metadata.version("ledge-runtime"), ledge.__version__)
        self.assertTrue(Path(ledge.__file__).with_name("py.typed").exists())

    def test_levels(self):
        self.assertEqual(self.game.level(), (ALL, (960, 540), "Première 🌲", "first.json", 60, 0))
        self.assertEqual(self.game.level(1), ((0, 0, 640, 360), (320, 180), "", "second.json", 120, 1))
        self.assertEqual(self.game.used_buttons() & (Buttons.JUMP | Buttons.DASH), Buttons.JUMP)

    def test_hero_runs_and_collects(self):
        events = run(self.game, 60)
        hero = self.game.hero()
        self.assertIn((EventType.COLLECTED, ledge.DeathCause.NONE, "coin"), events)
        self.assertEqual(hero[1:2] + hero[3:], ((200, 0), ledge.HeroState.RUNNING_RIGHT, True, "grund-ä"))
        self.assertAlmostEqual(hero.box.center.x, hero.position.x)
        self.assertAlmostEqual(hero.position.x - self.game.hero(0.5).position.x, 200 / 60 / 2)
        self.assertEqual(self.game.counter("coin"), 3)
        self.assertEqual([(counter.name, counter.value) for counter in self.game.counters()], [("coin", 3)])

    def test_goals_lead_to_the_end(self):
        self.game.teleport(890, 460)
        self.game.step()
        self.assertEqual(self.game.progress(), (1, 1, 1 / 60, "Ölçü 世界", 0, 2, 1, 0, False, True, False))
        run(self.game, 500)
        self.assertEqual((self.game.level().number, self.game.progress().finished), (1, True))
        self.game.restart()
        self.assertEqual(self.game.progress()[4:], (0, 2, None, 0, False, False, False))

    def test_objects(self):
        spikes = self.game.find("spikes")
        self.assertEqual(spikes[:7], ((520, 450), (0, 0), (500, 440, 40, 20), 0, 0, "spikes", ObjectType.HAZARD))
        self.assertEqual((spikes.present, spikes.surface, spikes.deadly), (True, False, True))
        self.assertEqual(self.game.objects((510, 441, 5, 5)), [spikes])
        self.assertEqual(self.game.shapes((510, 441, 5, 5)), [spikes])
        self.assertCountEqual(self.game.outline("spikes"), [(500, 440), (540, 440), (540, 460), (500, 460)])
        self.assertIn(((600, 300), 0, "lift", True), self.game.poses())
        self.assertEqual(self.game.describe("看板")["properties"], {"größe": 7})
        self.assertIsNone(self.game.find("nothing"))

    def test_rays(self):
        hit = self.game.cast_ray((80, 450), (900, 450))
        self.assertEqual((hit.object.id, hit.point, hit.normal), ("wall", (400, 450), (-1, 0)))
        self.assertEqual(self.game.cast_ray((80, 450), (900, 450), [ObjectType.HAZARD] * 2).object.id, "spikes")
        self.assertIsNone(self.game.cast_ray((0, 10), (50, 10)))

    def test_a_games_own_changes(self):
        self.game.launch(30, -400)
        self.assertEqual(self.game.hero().velocity, (30, -400))
        self.game.remove("wall")
        self.game.set_counter("coin", 9)
        self.game.trigger("trapdoor")
        run(self.game, 60, Buttons.NONE)
        self.assertEqual((self.game.find("wall").present, self.game.counter("coin")), (False, 9))
        self.assertGreater(self.game.find("trapdoor").position.y, 200)
        self.game.kill()
        self.assertIn((EventType.DIED, ledge.DeathCause.HAZARD, ""), self.game.events())

    def test_saves_and_copies_play_on_alike(self):
        run(self.game, 20)
        saved, before, twin = self.game.save(), self.game.hash(), copy.deepcopy(self.game)
        run(self.game, 40)
        self.assertEqual(twin.hash(), before)
        restored = Game.parse(Path("game.ledge").read_bytes())
        restored.restore(saved)
        run(restored, 40)
        self.assertEqual(restored.hash(), self.game.hash())
        self.game.assign(twin)
        self.assertEqual(self.game.hash(), before)

    def test_frame(self):
        run(self.game, 60)
        self.assertEqual(self.game.follow(), ALL)
        items = self.game.frame(ALL)
        self.assertEqual([item.text for item in items if item.kind == DrawKind.TEXT], ["Grüße, 世界"])
        self.assertIn(DrawSubject.HERO, [item.subject for item in items])
        flag = next(item for item in items if item.object == "flag")  # the piece at its image's top left
        self.assertEqual((flag.kind, flag.color), (DrawKind.PICTURE, (255,) * 4))
        self.assertEqual((flag.box.left + flag.box.width, flag.box.top), (180, 100))
        self.assertEqual((flag.flip_x, flag.flip_y, flag.corners[0]), (True, False, (180, 100)))
        self.assertIn(flag.image, self.game.images())
        self.assertEqual(self.game.read_image(flag.image)[:4], b"\x89PNG")

    def test_tiles_and_sprites(self):
        self.assertEqual((self.game.hero_sprite(), self.game.object_sprite("wall")), (None, None))
        self.game.teleport(890, 460)
        run(self.game, 2)
        tile, sprite = self.game.tiles("land", ALL)[0], self.game.object_sprite("end")
        self.assertEqual((tile.box[:2], self.game.read_sheet(tile.image)[:4]), ((96, 96), b"\x89PNG"))
        self.assertEqual((sprite.crop, sprite.animation, sprite.flip_y), ((40, 0, 40, 40), "idle", True))
        self.assertEqual(self.game.read_sheet(self.game.hero_sprite().image), Path("game/flag.svg").read_bytes())
        self.assertEqual(Path(self.game.level_file(1)).name, "second.json")

    def test_edits_are_taken_in(self):
        with tempfile.TemporaryDirectory() as folder:
            home = shutil.copytree("game", Path(folder, "spél 世界"))
            game = Game.load(home / "project.json")
            game.swap_level(0, FIRST.replace('"wall"', '"swapped"'))
            self.assertIsNotNone(game.find("swapped"))
            (home / "first.json").write_text(FIRST.replace('"wall"', '"saved"'), encoding="utf-8")
            game.reload()
            self.assertIsNotNone(game.find("saved"))

    def test_bad_input_raises_and_changes_nothing(self):
        game, before = self.game, self.game.hash()
        for kind, message, call in [
            (ledge.BadFileError, "nö.ledge", lambda: Game.load("nö.ledge")),
            (ledge.BadFileError, "brøken", lambda: Game.parse("{", "brøken")),
            (ledge.BadFileError, "empty", lambda: Game.parse(b"", "empty")),
            (ledge.BadFileError, "cut", lambda: Game.parse(Path("game.ledge").read_bytes()[:500], "cut")),
            (ledge.BadFileError, "run", lambda: Replay.parse("[]", "run")),
            (ledge.BadFileError, ".", lambda: game.restore(game.save()[:-1])),
            (ledge.NotFoundError, "nöne", lambda: game.remove("nöne")),
            (ledge.NotFoundError, "none.png", lambda: game.read_image("none.png")),
            (ledge.BadArgumentError, "NUL", lambda: game.remove("wall\0")),
            (ledge.BadArgumentError, "share", lambda: game.hero(2)),
            (ledge.BadArgumentError, "4294967296", lambda: game.level(2**32)),
            (ledge.BadArgumentError, "range", lambda: game.set_counter("coin", 2**64 + 1)),
            (ledge.BadArgumentError, ".", lambda: game.teleport(math.nan, 0)),
            (ledge.BadArgumentError, ".", lambda: game.step(64)),
        ]:
            with self.subTest(message), self.assertRaisesRegex(kind, message):
                call()
        self.assertEqual(game.hash(), before)

    def test_handles_are_freed(self):
        with self.game.copy() as closed:
            closed.step()
        closed.close()
        with self.assertRaises(ledge.LedgeError) as caught:
            closed.step()
        self.assertEqual(caught.exception.status, Status.BAD_HANDLE)
        self.assertRaises(TypeError, pickle.dumps, self.game)
        dropped = self.game.copy()._handle
        self.assertEqual(library.ledge_game_kill(dropped), Status.BAD_HANDLE)

    def test_replays(self):
        replay = Replay()
        replay.append(Buttons.RIGHT | Buttons.JUMP, 2)
        replay.append(Buttons.UP, 5)
        replay.truncate(3)
        held = [Buttons.RIGHT | Buttons.JUMP] * 2 + [Buttons.UP]
        self.assertEqual(list(Replay.parse(replay.format())), held)
        self.assertEqual(copy.copy(replay).holds(), [(2, held[0]), (3, Buttons.UP)])
        self.assertEqual(replay.at(3), Buttons.NONE)
