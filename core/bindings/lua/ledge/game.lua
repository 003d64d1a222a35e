local ffi = require("ffi")
local folder = (...):match("^(.*)[./]")
local C = require(folder .. ".library")
local calls = require(folder .. ".calls")
local records = require(folder .. ".records")
local values = require(folder .. ".values")
local check, text, read = calls.check, calls.text, records.read

---A level or a project being played.
---
---A `share` is how far drawing has come from the tick before (0) to this one (1, the default). A `scale` is the
---screen's pixels for each of the level's, so that unturned boxes land on whole ones; 0, the default, moves nothing.
---@class ledge.Game
---@field package handle ledge.Handle
---@field package texts ledge.Texts
local Game = {}
Game.__index = Game

---Makes a method's fetcher for lists of the struct ledge_NAME.
---@param name string
---@return fun(game: ledge.Game, fill: function, into?: table[]): table[]
local function listOf(name)
    local fetch, reader = calls.lister("ledge_" .. name), read[name]
    return function(game, fill, into)
        local items, count = fetch(fill)
        local list = into or {}
        for i = 1, count do
            list[i] = reader(items[i - 1], game.texts, list[i])
        end
        for i = #list, count + 1, -1 do
            list[i] = nil
        end
        return list
    end
end

local eventList, objectList, poseList = listOf("event"), listOf("object"), listOf("pose")
local pointList, itemList, counterList = listOf("vec2"), listOf("draw_item"), listOf("counter")
local tileList, fetchTexts = listOf("tile"), calls.lister("ledge_text")

---@param area ledge.Rect
---@return ffi.cdata*
local function rectOf(area)
    return ffi.new("ledge_rect", area.left, area.top, area.width, area.height)
end

---@param index integer From 1.
---@param game ledge.Game
---@return integer
local function levelIndex(index, game)
    return calls.whole(index, 1, game:progress().levelCount) - 1
end

---Not for games to call: use `ledge.load` or `ledge.parse`.
---@param create fun(out: ffi.cdata*): integer
---@return ledge.Game
function Game.open(create)
    local handle = calls.open(C.ledge_game_free, create)
    return setmetatable({ handle = handle, texts = records.textsOf(handle.id) }, Game)
end

---Frees it now, and not when it is collected. Any later use is an error.
---@return boolean released False if that was already done.
function Game:release()
    ffi.gc(self.handle.guard, nil)
    return C.ledge_game_free(self.handle.id) == C.LEDGE_OK
end

---A game that plays on by itself from this moment.
---@return ledge.Game
function Game:clone()
    return Game.open(function(out) return C.ledge_game_copy(self.handle.id, out) end)
end

---Takes on the state of another game. This is the quick way back to a clone.
---@param other ledge.Game
function Game:assign(other)
    check(C.ledge_game_assign(self.handle.id, other.handle.id))
end

---Plays one tick. Call it `level().tickRate` times a second.
---@param buttons? ledge.Buttons
function Game:step(buttons)
    local bits = values.buttonBits(buttons)
    check(C.ledge_game_step(self.handle.id, bits))
end

---Goes back to the first level, with nothing kept.
function Game:restart()
    check(C.ledge_game_restart(self.handle.id))
end

---@return ledge.Progress
function Game:progress()
    local raw = ffi.new("ledge_progress")
    check(C.ledge_game_progress(self.handle.id, raw))
    return read.progress(raw, self.texts)
end

---@param index? integer From 1; by default the level that the hero is in.
---@return ledge.Level
function Game:level(index)
    local raw = ffi.new("ledge_level")
    check(C.ledge_game_level(self.handle.id, levelIndex(index or self:progress().level, self), raw))
    return read.level(raw, self.texts)
end

---Where that level's file is, on disk or within the bundle.
---@param index integer From 1.
---@return string
function Game:levelFile(index)
    return calls.bytes(function(...) return C.ledge_game_level_file(self.handle.id, levelIndex(index, self), ...) end)
end

---Those that do something in any level, for hints and touch controls.
---@return ledge.Buttons
function Game:usedButtons()
    local bits = ffi.new("uint32_t[1]")
    check(C.ledge_game_used_buttons(self.handle.id, bits))
    return values.buttonsOf(bits[0])
end

---@param share? number
---@return ledge.Hero
function Game:hero(share)
    local raw = ffi.new("ledge_hero")
    check(C.ledge_game_hero(self.handle.id, share or 1, raw))
    return read.hero(raw, self.texts)
end

---Those of the last step, and of a `kill` since.
---@return ledge.Event[]
function Game:events()
    return eventList(self, function(...) return C.ledge_game_events(self.handle.id, ...) end)
end

---The value of a counter or a clock; 0 for a name that the level does not use.
---@param name string
---@return integer
function Game:counter(name)
    local value = ffi.new("int64_t[1]")
    check(C.ledge_game_counter(self.handle.id, text(name), value))
    return tonumber(value[0]) --[[@as integer]]
end

---Covers the whole state, as `ledge run` prints it.
---@return string
function Game:hash()
    return calls.bytes(function(...) return C.ledge_game_hash(self.handle.id, ...) end)
end

---@return string bytes
function Game:save()
    return calls.bytes(function(...) return C.ledge_game_save(self.handle.id, ...) end)
end

---Plays on from what `save` gave, for the same levels and release.
---@param bytes string
function Game:restore(bytes)
    check(C.ledge_game_restore(self.handle.id, calls.sized(bytes)))
end

---Those that are present and touch the area, from back to front.
---@param area ledge.Rect
---@param share? number
---@return ledge.Object[]
function Game:objects(area, share)
    return objectList(self, function(...)
        return C.ledge_game_objects(self.handle.id, rectOf(area), share or 1, ...)
    end)
end

---As `objects`, with each terrain as the solids, hazards and ladders that its cells make.
---@param area ledge.Rect
---@return ledge.Object[]
function Game:shapes(area)
    return objectList(self, function(...) return C.ledge_game_shapes(self.handle.id, rectOf(area), ...) end)
end

---Of all that move or vanish by themselves, in the level's order.
---@param share? number
---@param into? ledge.Pose[] An earlier result to fill in again, which spares the collector.
---@return ledge.Pose[]
function Game:poses(share, into)
    return poseList(self, function(...) return C.ledge_game_poses(self.handle.id, share or 1, ...) end, into)
end

---Present or not; nil if the level has no such id.
---@param id string
---@param share? number
---@return ledge.Object?
function Game:find(id, share)
    local raw = ffi.new("ledge_object")
    local status = C.ledge_game_find(self.handle.id, text(id), share or 1, raw)
    return calls.found(status) and read.object(raw, self.texts) or nil
end

---The corners of an object's shape, moved and turned.
---@param id string
---@return ledge.Vec2[]
function Game:outline(id)
    return pointList(self, function(...) return C.ledge_game_outline(self.handle.id, text(id), ...) end)
end

---An object's "type", "settings", "properties", "look", "text" and "layer".
---@param id string
---@return string json
function Game:describe(id)
    return calls.bytes(function(...) return C.ledge_game_describe(self.handle.id, text(id), ...) end)
end

---The first object of those types on the line, or with no types the first surface.
---@param from ledge.Vec2
---@param to ledge.Vec2
---@param types? ledge.ObjectType[]
---@return ledge.RayHit?
function Game:castRay(from, to, types)
    local first, last = ffi.new("ledge_vec2", from.x, from.y), ffi.new("ledge_vec2", to.x, to.y)
    local raw = ffi.new("ledge_ray_hit")
    local status = C.ledge_game_cast_ray(self.handle.id, first, last, values.typeBits(types), raw)
    return calls.found(status) and read.ray_hit(raw, self.texts) or nil
end

---Throws the hero into the air at that velocity, px/s.
---@param vx number
---@param vy number
function Game:launch(vx, vy)
    check(C.ledge_game_launch(self.handle.id, vx, vy))
end

---Puts the hero's feet there, at rest.
---@param x number
---@param y number
function Game:teleport(x, y)
    check(C.ledge_game_teleport(self.handle.id, x, y))
end

---The hero dies as by a hazard, and respawns as usual.
function Game:kill()
    check(C.ledge_game_kill(self.handle.id))
end

---Makes an object gone, as a collected pickup is.
---@param id string
function Game:remove(id)
    check(C.ledge_game_remove(self.handle.id, text(id)))
end

---@param name string
---@param value integer
function Game:setCounter(name, value)
    check(C.ledge_game_set_counter(self.handle.id, text(name), calls.whole(value)))
end

---Sets off an object that waits for the hero or a switch.
---@param id string
function Game:trigger(id)
    check(C.ledge_game_trigger(self.handle.id, text(id)))
end

---Plays on in an edited version of one level.
---@param index integer From 1.
---@param level string The text of a level file.
function Game:swapLevel(index, level)
    check(C.ledge_game_swap_level(self.handle.id, levelIndex(index, self), calls.sized(level)))
end

---Plays on in what the files that `ledge.loadFromDisk` read now hold.
function Game:reload()
    check(C.ledge_game_reload(self.handle.id))
end

---Moves the camera of `ledge-play`, and gives what it shows. Call it once for each frame.
---@param share? number
---@param scale? number
---@return ledge.Rect
function Game:follow(share, scale)
    local raw = ffi.new("ledge_rect")
    check(C.ledge_game_follow(self.handle.id, share or 1, scale or 0, raw))
    return read.rect(raw, self.texts)
end

---All that is to be drawn for a camera, from back to front.
---@param view ledge.Rect
---@param share? number
---@param scale? number
---@param into? ledge.DrawItem[] An earlier result to fill in again, which spares the collector.
---@return ledge.DrawItem[]
function Game:frame(view, share, scale, into)
    return itemList(self, function(...)
        return C.ledge_game_frame(self.handle.id, rectOf(view), share or 1, scale or 0, ...)
    end, into)
end

---Those that a player should see.
---@return ledge.Counter[]
function Game:counters()
    return counterList(self, function(...) return C.ledge_game_counters(self.handle.id, ...) end)
end

---Every image that a frame may name.
---@return string[]
function Game:images()
    local numbers, count = fetchTexts(function(...) return C.ledge_game_images(self.handle.id, ...) end)
    local images = {}
    for i = 1, count do
        images[i] = self.texts[numbers[i - 1]]
    end
    return images
end

---The bytes of an image's file, which for a bundle is always a PNG.
---@param image string
---@return string
function Game:readImage(image)
    self:images() -- so that each has its number
    local number = records.numberOf(self.texts, image)
    return calls.bytes(function(...) return C.ledge_game_read_image(self.handle.id, number, ...) end)
end

---Those of a terrain that may show in the area, for a game that draws from sheets and not from frames.
---@param id string
---@param area ledge.Rect
---@return ledge.Tile[]
function Game:tiles(id, area)
    return tileList(self, function(...) return C.ledge_game_tiles(self.handle.id, text(id), rectOf(area), ...) end)
end

---@return ledge.Sprite?
function Game:heroSprite()
    local raw = ffi.new("ledge_sprite")
    return calls.found(C.ledge_game_hero_sprite(self.handle.id, raw)) and read.sprite(raw, self.texts) or nil
end

---@param id string
---@return ledge.Sprite?
function Game:objectSprite(id)
    local raw = ffi.new("ledge_sprite")
    local status = C.ledge_game_object_sprite(self.handle.id, text(id), raw)
    return calls.found(status) and read.sprite(raw, self.texts) or nil
end

---The bytes of the image file that a tile or a sprite of this level has named.
---@param image string
---@return string
function Game:readSheet(image)
    local number = records.numberOf(self.texts, image)
    return calls.bytes(function(...) return C.ledge_game_read_sheet(self.handle.id, number, ...) end)
end

return Game
