"""replay_hash.py GAME REPLAY: prints the hash that the replay ends on."""

import sys
from pathlib import Path

import ledge

game = ledge.Game.load(sys.argv[1])
for buttons in ledge.Replay(Path(sys.argv[2]).read_bytes()):
    if not game.progress().finished:
        game.step(buttons)
print(game.hash())
