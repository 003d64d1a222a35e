---Draws a game's frame list with love.graphics.
---@class ledge.Drawer
---@field private game ledge.Game
---@field private fontFile? string
---@field private fonts table<integer, love.Font>
---@field private images table<string, love.Image>
---@field private quad love.Quad
---@field private items ledge.DrawItem[]
local Drawer = {}
Drawer.__index = Drawer

---@param game ledge.Game
---@param fontFile? string A font for captions; LÖVE's own by default.
---@return ledge.Drawer
function Drawer.new(game, fontFile)
    local quad = love.graphics.newQuad(0, 0, 1, 1, 1, 1)
    return setmetatable({ game = game, fontFile = fontFile, fonts = {}, images = {}, quad = quad, items = {} }, Drawer)
end

---Draws what the following camera sees, as large as fits in the middle of the window or the active canvas.
---@param share? number
---@param replace? fun(item: ledge.DrawItem): boolean? Sees each item first, in level px. True leaves the item out.
function Drawer:draw(share, replace)
    local graphics = love.graphics
    local canvas = graphics.getCanvas()
    local width, height = (canvas or graphics).getDimensions(canvas)
    local density = (canvas or graphics).getDPIScale(canvas)
    local size = self.game:level().view
    local zoom = math.min(width / size.x, height / size.y)
    local view = self.game:follow(share, zoom * density)
    local shownWidth, shownHeight = math.floor(view.width * zoom + 0.5), math.floor(view.height * zoom + 0.5)
    local left, top = math.floor((width - shownWidth) / 2), math.floor((height - shownHeight) / 2)

    graphics.push("all")
    graphics.intersectScissor(left, top, shownWidth, shownHeight)
    graphics.translate(left, top)
    graphics.scale(zoom)
    graphics.translate(-view.left, -view.top)
    for _, item in ipairs(self.game:frame(view, share, zoom * density, self.items)) do
        if not (replace and replace(item)) then
            self:drawItem(item, zoom)
        end
    end
    graphics.pop()
end

---Draws one item under the current transform, and leaves its colour set.
---@param item ledge.DrawItem
---@param zoom? number The scale of that transform, so that text is sharp.
function Drawer:drawItem(item, zoom)
    love.graphics.setColor(item.color)
    if item.kind == "picture" then
        self:drawPicture(item)
    elseif item.kind == "shape" then
        love.graphics.polygon("fill", item.corners)
    else
        self:drawText(item, zoom or 1)
    end
end

---@private
---@param item ledge.DrawItem
function Drawer:drawPicture(item)
    local image = self.images[item.image]
    if not image then
        image = love.graphics.newImage(love.filesystem.newFileData(self.game:readImage(item.image), "ledge.png"))
        self.images[item.image] = image
    end
    local filter = item.smooth and "linear" or "nearest"
    if image:getFilter() ~= filter then -- setting it ends LÖVE's batch of draws
        image:setFilter(filter)
    end

    local box, crop = item.box, item.crop
    local scaleX = box.width / crop.width * (item.flipX and -1 or 1)
    local scaleY = box.height / crop.height * (item.flipY and -1 or 1)
    self.quad:setViewport(crop.left, crop.top, crop.width, crop.height, image:getDimensions())
    love.graphics.draw(image, self.quad, box.left + box.width / 2, box.top + box.height / 2, math.rad(item.angle),
        scaleX, scaleY, crop.width / 2, crop.height / 2)
end

---@private
---@param item ledge.DrawItem
---@param zoom number
function Drawer:drawText(item, zoom)
    local size = math.max(1, math.floor(item.textSize * zoom + 0.5))
    local font = self.fonts[size]
    if not font then
        font = self.fontFile and love.graphics.newFont(self.fontFile, size) or love.graphics.newFont(size)
        self.fonts[size] = font
    end

    local box = item.box
    local x, y = love.graphics.transformPoint(box.left + box.width / 2, box.top + box.height / 2)
    x, y = math.floor(x - font:getWidth(item.text) / 2 + 0.5), math.floor(y - font:getHeight() / 2 + 0.5)
    love.graphics.push()
    love.graphics.origin() -- glyphs are sharp only on whole pixels
    love.graphics.print(item.text, font, x, y)
    love.graphics.pop()
end

return Drawer
