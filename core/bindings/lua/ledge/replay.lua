local ffi = require("ffi")
local folder = (...):match("^(.*)[./]")
local C = require(folder .. ".library")
local calls = require(folder .. ".calls")
local values = require(folder .. ".values")
local check = calls.check

---The buttons held on each tick of a run.
---@class ledge.Replay
---@field package handle ledge.Handle
local Replay = {}
Replay.__index = Replay

local fetchHolds = calls.lister("ledge_hold")

---Not for games to call: use `ledge.newReplay` or `ledge.loadReplayFromDisk`.
---@param create fun(out: ffi.cdata*): integer
---@return ledge.Replay
function Replay.open(create)
    return setmetatable({ handle = calls.open(C.ledge_replay_free, create) }, Replay)
end

---@return ledge.Replay
function Replay:clone()
    return Replay.open(function(out) return C.ledge_replay_copy(self.handle.id, out) end)
end

---Frees it now, and not when it is collected. Any later use is an error.
---@return boolean released False if that was already done.
function Replay:release()
    ffi.gc(self.handle.guard, nil)
    return C.ledge_replay_free(self.handle.id) == C.LEDGE_OK
end

---@return integer
function Replay:ticks()
    local ticks = ffi.new("int64_t[1]")
    check(C.ledge_replay_ticks(self.handle.id, ticks))
    return tonumber(ticks[0]) --[[@as integer]]
end

---What is held on the step from `tick` to the next; nothing after the end.
---@param tick integer From 0.
---@return ledge.Buttons
function Replay:at(tick)
    local bits = ffi.new("uint32_t[1]")
    check(C.ledge_replay_at(self.handle.id, calls.whole(tick), bits))
    return values.buttonsOf(bits[0])
end

---@return ledge.Hold[]
function Replay:holds()
    local items, count = fetchHolds(function(...) return C.ledge_replay_holds(self.handle.id, ...) end)
    local holds = {}
    for i = 1, count do
        local raw = items[i - 1]
        holds[i] = { untilTick = tonumber(raw["until"]), buttons = values.buttonsOf(raw.buttons) }
    end
    return holds
end

---@param buttons ledge.Buttons
---@param ticks? integer 1 by default.
function Replay:append(buttons, ticks)
    check(C.ledge_replay_append(self.handle.id, values.buttonBits(buttons), calls.whole(ticks or 1)))
end

---Forgets what comes after the first `ticks`.
---@param ticks integer
function Replay:truncate(ticks)
    check(C.ledge_replay_truncate(self.handle.id, calls.whole(ticks)))
end

---The text of a replay file.
---@return string
function Replay:format()
    return calls.bytes(function(...) return C.ledge_replay_format(self.handle.id, ...) end)
end

return Replay
