-- Turns the library's structs into tables. Those read on every frame can fill in an old table, `into`.
local bit = require("bit")
local ffi = require("ffi")
local folder = (...):match("^(.*)[./]")
local C = require(folder .. ".library")
local calls = require(folder .. ".calls")
local values = require(folder .. ".values")

---@alias ledge.Texts table<integer, string?>
---@alias ledge.Reader fun(raw: ffi.cdata*, texts: ledge.Texts, into?: table): table

---@type table<string, ledge.Reader>
local read = {}

---The strings that one game's text numbers stand for, each fetched once. An empty one is nil.
---@param game integer
---@return ledge.Texts
local function textsOf(game)
    local start, size = ffi.new("const char*[1]"), ffi.new("uint32_t[1]")
    return setmetatable({}, {
        __index = function(texts, number)
            if number == 0 then
                return nil
            end
            calls.check(C.ledge_game_text(game, number, start, size))
            texts[number] = ffi.string(start[0], size[0])
            return texts[number]
        end,
    })
end

---The newest number of an image's name, since a swap may have made the library forget an older one.
---@param texts ledge.Texts
---@param image string
---@return integer
local function numberOf(texts, image)
    local newest = 0
    for number, text in pairs(texts) do
        newest = text == image and math.max(newest, number) or newest
    end
    return newest > 0 and newest or error(("the game has named no image %q"):format(tostring(image)), 0)
end

---@param raw ffi.cdata*
---@param flag integer
---@return boolean
local function has(raw, flag)
    return bit.band(raw.flags, flag) ~= 0
end

function read.vec2(raw, _, into)
    local t = into or {}
    t.x, t.y = raw.x, raw.y
    return t
end

function read.rect(raw, _, into)
    local t = into or {}
    t.left, t.top, t.width, t.height = raw.left, raw.top, raw.width, raw.height
    return t
end

function read.color(raw, _, into)
    local t = into or {}
    t[1], t[2], t[3], t[4] = raw.red / 255, raw.green / 255, raw.blue / 255, raw.alpha / 255
    return t
end

function read.level(raw, texts)
    return {
        bounds = read.rect(raw.bounds, texts),
        view = read.vec2(raw.view, texts),
        name = texts[raw.name] or "",
        path = texts[raw.path] or "",
        tickRate = raw.tick_rate,
        index = raw.index + 1,
    }
end

function read.progress(raw, texts)
    return {
        tick = tonumber(raw.tick),
        levelTick = tonumber(raw.level_tick),
        seconds = raw.seconds,
        name = texts[raw.name] or "",
        level = raw.level + 1,
        levelCount = raw.level_count,
        nextLevel = raw.next_level >= 0 and raw.next_level + 1 or nil,
        deaths = raw.deaths,
        finished = raw.finished ~= 0,
        levelFinished = raw.level_finished ~= 0,
        upHasUse = raw.up_has_use ~= 0,
    }
end

function read.hero(raw, texts)
    return {
        position = read.vec2(raw.position, texts),
        velocity = read.vec2(raw.velocity, texts),
        box = read.rect(raw.box, texts),
        state = values.heroStates[raw.state],
        facesRight = raw.faces_right ~= 0,
        on = texts[raw.on],
    }
end

function read.event(raw, texts)
    return { type = values.eventTypes[raw.type], cause = values.deathCauses[raw.cause], object = texts[raw.object] }
end

function read.object(raw, texts)
    return {
        position = read.vec2(raw.position, texts),
        velocity = read.vec2(raw.velocity, texts),
        box = read.rect(raw.box, texts),
        angle = raw.angle,
        spin = raw.spin,
        id = texts[raw.id],
        type = values.objectTypes[raw.type],
        present = has(raw, C.LEDGE_PRESENT),
        surface = has(raw, C.LEDGE_SURFACE),
        deadly = has(raw, C.LEDGE_DEADLY),
        facesRight = has(raw, C.LEDGE_FACES_RIGHT),
    }
end

function read.pose(raw, texts, into)
    local t = into or {}
    t.position = read.vec2(raw.position, texts, t.position)
    t.angle, t.id, t.present = raw.angle, texts[raw.id], raw.present ~= 0
    return t
end

function read.ray_hit(raw, texts)
    return {
        object = read.object(raw.object, texts),
        point = read.vec2(raw.point, texts),
        normal = read.vec2(raw.normal, texts),
    }
end

function read.draw_item(raw, texts, into)
    local t = into or { corners = {} }
    t.box, t.crop = read.rect(raw.box, texts, t.box), read.rect(raw.crop, texts, t.crop)
    for i = 0, 3 do
        t.corners[2 * i + 1], t.corners[2 * i + 2] = raw.corners[i].x, raw.corners[i].y
    end
    t.angle, t.textSize, t.color = raw.angle, raw.text_size, read.color(raw.color, texts, t.color)
    t.kind, t.subject = values.drawKinds[raw.kind], values.drawSubjects[raw.subject]
    t.object, t.image, t.text = texts[raw.object], texts[raw.image], texts[raw.text]
    t.flipX, t.flipY, t.smooth = has(raw, C.LEDGE_FLIP_X), has(raw, C.LEDGE_FLIP_Y), has(raw, C.LEDGE_SMOOTH)
    return t
end

function read.counter(raw, texts)
    return { icon = read.draw_item(raw.icon, texts), value = tonumber(raw.value), name = texts[raw.name] }
end

function read.tile(raw, texts)
    return {
        box = read.rect(raw.box, texts),
        crop = read.rect(raw.crop, texts),
        image = texts[raw.image],
        transparentColor = texts[raw.transparent_color],
        flipDiagonal = has(raw, C.LEDGE_FLIP_DIAGONAL),
        flipX = has(raw, C.LEDGE_FLIP_X),
        flipY = has(raw, C.LEDGE_FLIP_Y),
    }
end

function read.sprite(raw, texts)
    return {
        box = read.rect(raw.box, texts),
        crop = read.rect(raw.crop, texts),
        repeatEvery = read.vec2(raw["repeat"], texts),
        image = texts[raw.image],
        transparentColor = texts[raw.transparent_color],
        animation = texts[raw.animation],
        flipX = has(raw, C.LEDGE_FLIP_X),
        flipY = has(raw, C.LEDGE_FLIP_Y),
    }
end

return { read = read, textsOf = textsOf, numberOf = numberOf }
