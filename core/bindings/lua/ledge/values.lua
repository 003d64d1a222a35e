-- The names of the library's numbers, and the shapes of the tables that a game is given.
-- Units are level pixels, seconds and degrees. y points down, and angles turn clockwise.
local bit = require("bit")
local C = require((...):match("^(.*)[./]") .. ".library")

---@alias ledge.HeroState "idle"|"runningLeft"|"runningRight"|"jumping"|"falling"|"wallSliding"|"dashing"|"dead"
---|"climbing"
---|"swimming"
---@alias ledge.ObjectType "solid"|"hazard"|"goal"|"checkpoint"|"marker"|"switchZone"|"prop"|"platform"|"pickup"
---|"enemy"
---|"ladder"
---|"region"
---|"portal"
---|"terrain"
---|"prefab"
---@alias ledge.EventType "jumped"|"bounced"|"landed"|"checkpoint"|"switched"|"entered"|"respawned"|"finished"|"died"
---|"collected"
---|"stomped"
---|"teleported"
---|"unlocked"
---|"broke"
---@alias ledge.DeathCause "none"|"hazard"|"crushed"|"fell"|"enemy"
---@alias ledge.DrawKind "picture"|"shape"|"text"
---@alias ledge.DrawSubject "background"|"artLayer"|"object"|"hero"|"rigging"|"caption"

---@alias ledge.Buttons table<"left"|"right"|"down"|"jump"|"dash"|"up", boolean?>
---@alias ledge.Vec2 { x: number, y: number }
---@alias ledge.Rect { left: number, top: number, width: number, height: number }
---@alias ledge.Color [number, number, number, number] Red, green, blue and alpha, from 0 to 1 as LÖVE takes them.

---@class ledge.Level
---@field bounds ledge.Rect
---@field view ledge.Vec2 The width and height that the camera shows.
---@field name string
---@field path string As the project lists it.
---@field tickRate integer
---@field index integer Its place in the project, from 1.

---How far the whole game has come.
---@class ledge.Progress
---@field tick integer
---@field levelTick integer
---@field seconds number
---@field name string The project's.
---@field level integer From 1.
---@field levelCount integer
---@field nextLevel? integer Where the next step arrives, if the last one reached a goal that leads on.
---@field deaths integer
---@field finished boolean
---@field levelFinished boolean
---@field upHasUse boolean `up` would now climb or open a door, so elsewhere its key may jump.

---@class ledge.Hero
---@field position ledge.Vec2 The middle of its feet.
---@field velocity ledge.Vec2
---@field box ledge.Rect
---@field state ledge.HeroState
---@field facesRight boolean
---@field on? string The id of what it stands on or climbs.

---@class ledge.Event
---@field type ledge.EventType
---@field cause ledge.DeathCause
---@field object? string The id of what was entered, landed on, stomped or broken, or of the killer.

---@class ledge.Pose
---@field position ledge.Vec2 The middle of a platform's unturned top, or the centre of anything else.
---@field angle number
---@field id string
---@field present boolean

---@class ledge.Object: ledge.Pose
---@field velocity ledge.Vec2
---@field box ledge.Rect Unturned; turn it by `angle` about its centre.
---@field spin number
---@field type ledge.ObjectType
---@field surface boolean The hero can stand on it.
---@field deadly boolean
---@field facesRight boolean

---@class ledge.RayHit
---@field object ledge.Object
---@field point ledge.Vec2
---@field normal ledge.Vec2 Of length 1, out of the face that was met; 0 if the ray starts inside.

---A picture, a convex quadrilateral or a text.
---@class ledge.DrawItem
---@field box ledge.Rect Turned by `angle` about its centre, after any flips.
---@field crop ledge.Rect The part of `image`, in its pixels.
---@field corners number[] x and y of a shape's four, or of where a picture's crop lands, from its top left.
---@field angle number
---@field textSize number px to the em.
---@field kind ledge.DrawKind
---@field subject ledge.DrawSubject What it shows, so that a game can draw its own in that place.
---@field object? string The id of the object that it belongs to.
---@field image? string
---@field text? string One line, to centre in `box`.
---@field color ledge.Color It multiplies a picture.
---@field flipX boolean
---@field flipY boolean
---@field smooth boolean Filter it when scaled; false for pixel art.

---A counter that a player should see.
---@class ledge.Counter
---@field icon ledge.DrawItem In a box of 1 by 1.
---@field value integer
---@field name string

---A tile of a terrain, or a part of one.
---@class ledge.Tile
---@field box ledge.Rect Turn it by the terrain's angle about its own centre.
---@field crop ledge.Rect
---@field image? string For `readSheet`.
---@field transparentColor? string A colour of the image that is not drawn, as #rrggbb.
---@field flipDiagonal boolean Swaps rows and columns, before the other flips.
---@field flipX boolean
---@field flipY boolean

---The frame that a sprite shows.
---@class ledge.Sprite
---@field box ledge.Rect Turn it by the object's angle about the object's centre.
---@field crop ledge.Rect
---@field repeatEvery ledge.Vec2 Unless this is 0, the picture is repeated at these steps and cut off at the shape.
---@field image string
---@field transparentColor? string
---@field animation string
---@field flipX boolean
---@field flipY boolean

---A stretch of a replay with the same buttons.
---@class ledge.Hold
---@field untilTick integer The first tick after it.
---@field buttons ledge.Buttons

---Maps names to the header's numbers and back: with the prefix "HERO_", "wallSliding" is LEDGE_HERO_WALL_SLIDING.
---@param prefix string
---@param names string
---@return table<string, integer>|table<integer, string>
local function enumeration(prefix, names)
    local both = {}
    for name in names:gmatch("%a+") do
        local number = C["LEDGE_" .. prefix .. name:gsub("%u", "_%0"):upper()]
        both[name], both[number] = number, name
    end
    return both
end

local values = {
    buttons = enumeration("", "left right down jump dash up"),
    heroStates = enumeration("HERO_", [[idle runningLeft runningRight jumping falling wallSliding dashing dead climbing
        swimming]]),
    objectTypes = enumeration("OBJECT_", [[solid hazard goal checkpoint marker switchZone prop platform pickup enemy
        ladder region portal terrain prefab]]),
    eventTypes = enumeration("EVENT_", [[jumped bounced landed checkpoint switched entered respawned finished died
        collected stomped teleported unlocked broke]]),
    deathCauses = enumeration("CAUSE_", "none hazard crushed fell enemy"),
    drawKinds = enumeration("DRAW_", "picture shape text"),
    drawSubjects = enumeration("SUBJECT_", "background artLayer object hero rigging caption"),
}

---@param numbers table<string, integer>
---@param name string
---@param what string
---@return integer
local function numberOf(numbers, name, what)
    return type(name) == "string" and numbers[name] or error(("%q is not %s"):format(tostring(name), what), 0)
end

---@param buttons? ledge.Buttons
---@return integer
function values.buttonBits(buttons)
    local bits = 0
    for name, held in pairs(buttons or {}) do
        local button = numberOf(values.buttons, name, "the name of a button")
        bits = held and bit.bor(bits, button) or bits
    end
    return bits
end

---@param bits integer
---@return ledge.Buttons
function values.buttonsOf(bits)
    local buttons = {}
    for name, button in pairs(values.buttons) do
        if type(name) == "string" and bit.band(bits, button) ~= 0 then
            buttons[name] = true
        end
    end
    return buttons
end

---@param types? ledge.ObjectType[]
---@return integer
function values.typeBits(types)
    local bits = 0
    for _, name in ipairs(types or {}) do
        bits = bit.bor(bits, bit.lshift(1, numberOf(values.objectTypes, name, "a type of object")))
    end
    return bits
end

return values
