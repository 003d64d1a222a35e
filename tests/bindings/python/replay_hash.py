"""replay_hash.py GAME REPLAY: prints the hash that the replay ends on."""

import sys

import ledge

game = ledge.Game.load(sys.argv[1])
for buttons in ledge.Replay.load(sys.argv[2]):
    if not game.progress().finished:
        game.step(buttons)
print(game.hash())
