-- Plays Ledge's levels exactly as the editor does, and lists what to draw. A call that fails raises an error.
local ffi = require("ffi")
local folder = (...):gsub("[./]init$", "")
local C = require(folder .. ".library")
local calls = require(folder .. ".calls")
local Drawer = require(folder .. ".drawer") ---@type ledge.Drawer
local Game = require(folder .. ".game") ---@type ledge.Game
local Replay = require(folder .. ".replay") ---@type ledge.Replay

---@class ledge
local ledge = { version = ffi.string(C.ledge_version()), newDrawer = Drawer.new }

---Takes a bundle's bytes or a level's text.
---@param data string
---@param name? string What errors call it.
---@return ledge.Game
function ledge.parse(data, name)
    local bytes, size = calls.sized(data)
    return Game.open(function(out) return C.ledge_game_parse(bytes, size, calls.text(name or "level"), out) end)
end

---Reads a bundle through love.filesystem, so it may be inside a .love file.
---@param path string
---@return ledge.Game
function ledge.load(path)
    if not love then
        error("ledge.load needs LÖVE; use ledge.loadFromDisk", 0)
    end
    local data, problem = love.filesystem.read(path)
    return ledge.parse(data or error(problem, 0), path)
end

---Reads a bundle, a level or a project by the system's own path.
---@param path string
---@return ledge.Game
function ledge.loadFromDisk(path)
    return Game.open(function(out) return C.ledge_game_load(calls.text(path), out) end)
end

---Empty, or what the text of a replay file holds.
---@param text? string
---@param name? string What errors call that text.
---@return ledge.Replay
function ledge.newReplay(text, name)
    if text == nil then
        return Replay.open(C.ledge_replay_create)
    end
    local bytes, size = calls.sized(text)
    return Replay.open(function(out) return C.ledge_replay_parse(bytes, size, calls.text(name or "replay"), out) end)
end

---@param path string
---@return ledge.Replay
function ledge.loadReplayFromDisk(path)
    return Replay.open(function(out) return C.ledge_replay_load(calls.text(path), out) end)
end

return ledge
