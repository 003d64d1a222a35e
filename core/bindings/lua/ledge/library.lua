-- The C library, found beside the game or else on package.cpath.
local ffi = require("ffi")
local folder = (...):match("^(.*)[./]")

ffi.cdef(require(folder .. ".declarations"))

local file = ({ Windows = "ledge_c.dll", OSX = "libledge_c.dylib" })[ffi.os] or "libledge_c.so"
local name, ending = file:match("^(.*)(%..*)$")
local places = package.cpath
if love then
    -- The system cannot load a library out of a .love file, so that of a packed game lies beside it.
    local inside, beside = love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory()
    places = inside .. "/?" .. ending .. ";" .. beside .. "/?" .. ending .. ";" .. places
end

local path, tried = package.searchpath(name, places)
if not path then
    error("Ledge needs " .. file .. " beside the game:" .. tried, 0)
end
return ffi.load(path)
