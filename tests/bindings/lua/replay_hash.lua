-- luajit replay_hash.lua GAME REPLAY: prints the hash that the replay ends on.
local ledge = require("ledge")

local game = ledge.loadFromDisk(arg[1])
local replay = ledge.loadReplayFromDisk(arg[2])
while game:progress().tick < replay:ticks() and not game:progress().finished do
    game:step(replay:at(game:progress().tick))
end
print(game:hash())
