-- Runs under luajit, in a folder that holds header.txt, game/ and its bundle, game.ledge.
local ffi = require("ffi")
local ledge = require("ledge")
local C = require("ledge.library")
local values = require("ledge.values")

local function read(path)
    local file = assert(io.open(path, "rb"))
    local text = file:read("*a")
    file:close()
    return text
end

-- A table is expected to have at least those keys, and a list that length too.
local function expect(actual, expected, place)
    place = place or "value"
    if type(actual) == "table" and type(expected) == "table" then
        expect(#actual, #expected, "length of " .. place)
        for key, value in pairs(expected) do
            expect(actual[key], value, place .. "." .. key)
        end
    elseif actual ~= expected then
        error(("%s is %s, not %s"):format(place, tostring(actual), tostring(expected)))
    end
end

local function where(list, key, value)
    for _, entry in ipairs(list) do
        if entry[key] == value then
            return entry
        end
    end
    error(("nothing has the %s %s"):format(key, value))
end

local function rect(left, top, width, height) return { left = left, top = top, width = width, height = height } end
local function point(x, y) return { x = x, y = y } end
local all = rect(0, 0, 960, 540)

local function run(game, ticks, buttons)
    local events = {}
    for _ = 1, ticks do
        game:step(buttons or { right = true, left = false })
        for _, event in ipairs(game:events()) do
            table.insert(events, event)
        end
    end
    return events
end

local tests = {}

function tests.theHeaderIsCovered()
    local code, named = "", {}
    for _, module in ipairs({ "", ".calls", ".game", ".records", ".replay" }) do
        code = code .. read(package.searchpath("ledge" .. module, package.path))
    end
    local prefixes = { buttons = "", heroStates = "HERO_", objectTypes = "OBJECT_", eventTypes = "EVENT_",
        deathCauses = "CAUSE_", drawKinds = "DRAW_", drawSubjects = "SUBJECT_" }
    for group, prefix in pairs(prefixes) do
        for name, number in pairs(values[group]) do
            named["LEDGE_" .. prefix .. tostring(name):gsub("%u", "_%0"):upper()] = number
        end
    end
    -- Each of these is raised like any other failure.
    local failures = "LEDGE_BAD_ARGUMENT LEDGE_BAD_HANDLE LEDGE_BAD_FILE LEDGE_OUT_OF_MEMORY LEDGE_FAILED"
    local function isUsed(name) return code:find(name:gsub("%.", "%%.") .. "%f[^%w_]") ~= nil end

    for line in io.lines("header.txt") do
        local word, name, third = line:match("^(%S+) (%S+) (%S+)")
        local number = tonumber(line:match("%d+$"))
        if word == "constant" then
            expect(named[name] or (isUsed("C." .. name) or failures:find(name)) and C[name], number, line)
        elseif word == "struct" then
            expect(ffi.sizeof(name), number, line)
        elseif word == "field" then
            expect(ffi.offsetof(name, third), number, line)
            expect(third == "reserved" or isUsed("raw." .. third) or isUsed('raw%["' .. third), true, line)
        else
            expect(C[name] and isUsed("C." .. name), true, line)
        end
    end
end

function tests.levels(game)
    expect(game:level(), { bounds = all, name = "Première 🌲", path = "first.json", tickRate = 60, index = 1 })
    expect(game:level(2), { view = point(320, 180), name = "", tickRate = 120, index = 2 })
    expect({ game:usedButtons().jump, not game:usedButtons().dash }, { true, true })
end

function tests.theHeroRunsAndCollects(game)
    expect(where(run(game, 60), "type", "collected"), { object = "coin", cause = "none" })
    local hero = game:hero()
    expect(hero, { velocity = point(200, 0), state = "runningRight", facesRight = true, on = "grund-ä" })
    expect(math.abs(hero.position.x - game:hero(0.5).position.x - 200 / 60 / 2) < 1e-9, true)
    expect(game:counter("coin"), 3)
    expect(game:counters(), { { name = "coin", value = 3 } })
end

function tests.goalsLeadToTheEnd(game)
    game:teleport(890, 460)
    game:step()
    expect(game:progress(), { tick = 1, levelTick = 1, seconds = 1 / 60, name = "Ölçü 世界", level = 1, levelCount = 2,
        nextLevel = 2, deaths = 0, finished = false, levelFinished = true, upHasUse = false })
    run(game, 500)
    expect(game:progress(), { level = 2, finished = true })
    game:restart()
    expect(game:progress(), { level = 1, finished = false })
    expect(game:progress().nextLevel, nil)
end

function tests.objects(game)
    local spikes = { position = point(520, 450), box = rect(500, 440, 40, 20), id = "spikes", type = "hazard",
        present = true, surface = false, deadly = true }
    expect(game:find("spikes"), spikes)
    expect(game:objects(rect(510, 441, 5, 5)), { spikes })
    expect(game:shapes(rect(510, 441, 5, 5)), { spikes })
    expect(#game:outline("spikes"), 4)
    expect(where(game:poses(), "id", "lift"), { position = point(600, 300), angle = 0, present = true })
    expect(game:describe("看板"):match('"größe": ?(%d)'), "7")
    expect(game:find("nothing"), nil)
end

function tests.rays(game)
    local from, to = point(80, 450), point(900, 450)
    expect(game:castRay(from, to), { object = { id = "wall" }, point = point(400, 450), normal = point(-1, 0) })
    expect(game:castRay(from, to, { "hazard", "hazard" }).object.id, "spikes")
    expect(game:castRay(point(0, 10), point(50, 10)), nil)
end

function tests.aGamesOwnChanges(game)
    game:launch(30, -400)
    expect(game:hero().velocity, point(30, -400))
    game:remove("wall")
    game:setCounter("coin", 9)
    game:trigger("trapdoor")
    run(game, 60, {})
    expect({ game:find("wall").present, game:counter("coin") }, { false, 9 })
    expect(game:find("trapdoor").position.y > 200, true)
    game:kill()
    expect(where(game:events(), "type", "died").cause, "hazard")
end

function tests.savesAndClonesPlayOnAlike(game)
    run(game, 20)
    local saved, before, twin = game:save(), game:hash(), game:clone()
    run(game, 40)
    expect(twin:hash(), before)
    local restored = ledge.parse(read("game.ledge"))
    restored:restore(saved)
    run(restored, 40)
    expect(restored:hash(), game:hash())
    game:assign(twin)
    expect(game:hash(), before)
end

function tests.frame(game)
    run(game, 60)
    expect(game:follow(), all)
    local items = game:frame(all)
    expect(where(items, "kind", "text"), { text = "Grüße, 世界", subject = "caption" })
    local flag = where(items, "object", "flag") -- the piece at its image's top left
    local left, bottom = flag.box.left, flag.box.top + flag.box.height
    expect(flag, { kind = "picture", color = { 1, 1, 1, 1 }, flipX = true, flipY = false,
        corners = { 180, 100, left, 100, left, bottom, 180, bottom } })
    expect(game:readImage(flag.image):sub(1, 4), "\137PNG")
    expect(#game:images() > 0, true)

    local corner = rect(0, 400, 100, 100)
    expect(game:frame(corner, 1, 0, items) == items, true)
    expect(items, game:frame(corner))
end

function tests.tilesAndSprites(game)
    expect(game:heroSprite() or game:objectSprite("wall"), nil)
    game:teleport(890, 460)
    run(game, 2)
    local tile = game:tiles("land", all)[1]
    expect({ tile.box.left, tile.box.top, game:readSheet(tile.image):sub(1, 4) }, { 96, 96, "\137PNG" })
    expect(game:objectSprite("end"), { crop = rect(40, 0, 40, 40), animation = "idle", flipY = true })
    expect(game:readSheet(game:heroSprite().image), read("game/flag.svg"))
    expect(game:levelFile(2):match("[^/]*$"), "second.json")
end

function tests.editsAreTakenIn()
    local game = ledge.loadFromDisk("game/project.json")
    game:swapLevel(1, (read("game/first.json"):gsub('"wall"', '"swapped"')))
    expect(game:find("swapped").id, "swapped")
    game:reload()
    expect(game:find("wall").id, "wall")
end

function tests.badInputRaisesAndChangesNothing(game)
    local before = game:hash()
    for _, case in ipairs({
        { "nö.ledge", ledge.loadFromDisk, "nö.ledge" },
        { "needs LÖVE", ledge.load, "game.ledge" },
        { "brøken", ledge.parse, "{", "brøken" },
        { "empty", ledge.parse, "", "empty" },
        { "cut", ledge.parse, read("game.ledge"):sub(1, 500), "cut" },
        { "not nil", ledge.parse },
        { "run", ledge.newReplay, "[]", "run" },
        { ".", game.restore, game, game:save():sub(1, -2) },
        { "nöne", game.remove, game, "nöne" },
        { "none.png", game.readImage, game, "none.png" },
        { "NUL", game.remove, game, "wall\0" },
        { "share", game.hero, game, 2 },
        { "from 1 to 2", game.level, game, 0 },
        { "1.5 is not", game.setCounter, game, "coin", 1.5 },
        { ".", game.teleport, game, 0 / 0, 0 },
        { "jmup", game.step, game, { jmup = true } },
        { "ghost", game.castRay, game, point(0, 0), point(1, 1), { "ghost" } },
    }) do
        local succeeded, message = pcall(unpack(case, 2))
        expect(not succeeded and message:find(case[1]) ~= nil, true, tostring(message) .. " matching " .. case[1])
    end
    expect(game:hash(), before)
end

function tests.handlesAreFreed(game)
    local dropped = game:clone().handle.id
    collectgarbage()
    expect(C.ledge_game_kill(dropped), C.LEDGE_BAD_HANDLE)
    expect({ game:release(), game:release(), (pcall(game.step, game)) }, { true, false, false })
end

function tests.replays()
    local replay = ledge.newReplay()
    replay:append({ right = true, jump = true }, 2)
    replay:append({ up = true }, 5)
    replay:truncate(3)
    local parsed = ledge.newReplay(replay:format())
    expect({ parsed:ticks(), parsed:at(1), parsed:at(2) }, { 3, { right = true, jump = true }, { up = true } })
    expect(next(parsed:at(3)), nil)
    expect(replay:clone():holds(), { { untilTick = 2 }, { untilTick = 3, buttons = { up = true } } })
    expect(replay:release(), true)
end

local passed, failed = 0, 0
for name, test in pairs(tests) do
    local succeeded, problem = xpcall(test, debug.traceback, ledge.loadFromDisk("game.ledge"))
    if succeeded then
        passed = passed + 1
    else
        failed = failed + 1
        print(name .. ": " .. problem)
    end
end
print(("%d passed, %d failed"):format(passed, failed))
os.exit(failed == 0, true)
