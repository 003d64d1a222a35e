-- luajit replay_hash.lua GAME REPLAY: prints the hash that the replay ends on.
local ledge = require("ledge")

local game = ledge.loadFromDisk(arg[1])
local replay = ledge.newReplay(assert(io.open(arg[2], "rb")):read("*a"))
while game:progress().tick < replay:ticks() and not game:progress().finished do
    game:step(replay:at(game:progress().tick))
end
print(game:hash())
