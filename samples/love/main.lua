-- Plays the bundle game.ledge, which lies beside this file.
-- The arrows run and climb, Space jumps, X dashes, R starts again and Esc quits.
local ledge = require("ledge")

local longestFrame = 0.25 -- seconds; after a longer stall the game does not hurry to catch up
local game ---@type ledge.Game
local drawer ---@type ledge.Drawer
local share = 0 -- how much of the next tick has gone by

function love.load()
    game = ledge.load("game.ledge")
    drawer = ledge.newDrawer(game)
    love.graphics.setNewFont(18)
end

---@param seconds number
function love.update(seconds)
    local held = love.keyboard.isScancodeDown
    share = share + math.min(seconds, longestFrame) * game:level().tickRate
    while share >= 1 do
        game:step({
            left = held("left"),
            right = held("right"),
            up = held("up"),
            down = held("down"),
            jump = held("space"),
            dash = held("x"),
        })
        share = share - 1
    end
end

---@param counter ledge.Counter
---@param top number
local function drawCounter(counter, top)
    love.graphics.setColor(0, 0, 0, 0.6)
    love.graphics.rectangle("fill", 8, top, 48 + love.graphics.getFont():getWidth(tostring(counter.value)), 32, 6)
    love.graphics.setColor(1, 1, 1)
    love.graphics.print(tostring(counter.value), 46, top + 5)
    love.graphics.push()
    love.graphics.translate(14, top + 4)
    love.graphics.scale(24)
    drawer:drawItem(counter.icon)
    love.graphics.pop()
end

function love.draw()
    drawer:draw(share)
    for row, counter in ipairs(game:counters()) do
        drawCounter(counter, row * 38 - 30)
    end
    if game:progress().finished then
        local width, height = love.graphics.getDimensions()
        love.graphics.setColor(0, 0, 0, 0.6)
        love.graphics.rectangle("fill", 0, height / 2 - 30, width, 60)
        love.graphics.setColor(1, 1, 1)
        love.graphics.printf("Finished. R plays again.", 0, math.floor(height / 2) - 11, width, "center")
    end
end

---@param key string
function love.keypressed(key)
    if key == "r" then
        game:restart()
    elseif key == "escape" then
        love.event.quit()
    end
end
