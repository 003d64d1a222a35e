-- The C interface's conventions: statuses, handles, lists and text.
local ffi = require("ffi")
local C = require((...):match("^(.*)[./]") .. ".library")

local calls = {}

---@param status integer
function calls.check(status)
    if status ~= C.LEDGE_OK then
        error(ffi.string(C.ledge_last_error()), 0)
    end
end

---Checks the status of a search, for which finding nothing is no error.
---@param status integer
---@return boolean
function calls.found(status)
    if status == C.LEDGE_NOT_FOUND then
        return false
    end
    calls.check(status)
    return true
end

---@param data string
---@return string data
---@return integer size
function calls.sized(data)
    if type(data) ~= "string" then
        error("a string was expected, not " .. type(data), 0)
    end
    return data, #data
end

---A string that C will read to its end.
---@param text string
---@return string
function calls.text(text)
    if calls.sized(text):find("\0", 1, true) then
        error(("%q holds a NUL character"):format(text), 0)
    end
    return text
end

---The FFI would silently drop a fraction, and wrap a number that is too large.
---@param number integer
---@param least? integer
---@param most? integer
---@return integer
function calls.whole(number, least, most)
    least, most = least or -2 ^ 53, most or 2 ^ 53
    if type(number) ~= "number" or number % 1 ~= 0 or number < least or number > most then
        error(("%s is not a whole number from %.0f to %.0f"):format(tostring(number), least, most), 0)
    end
    return number
end

---Owns one of the library's handles until it is released or collected.
---@class ledge.Handle
---@field id integer
---@field guard ffi.cdata* Frees the handle when it is collected.

---@param free fun(id: integer)
---@param create fun(guard: ffi.cdata*): integer
---@return ledge.Handle
function calls.open(free, create)
    local guard = ffi.new("uint32_t[1]")
    calls.check(create(guard))
    local id = guard[0]
    return { id = id, guard = ffi.gc(guard, function() free(id) end) }
end

local count = ffi.new("uint32_t[1]")

---Makes a function that fetches a list of one C type. What it gives is valid until its next call.
---@param element string
---@return fun(fill: fun(out: ffi.cdata*, capacity: integer, count: ffi.cdata*): integer): ffi.cdata*, integer
function calls.lister(element)
    local Array = ffi.typeof(element .. "[?]")
    local items, capacity = Array(16), 16
    return function(fill)
        local status = fill(items, capacity, count)
        if status == C.LEDGE_SHORT_BUFFER then
            local needed = math.ceil(count[0] * 1.5)
            items, capacity = Array(needed), needed
            status = fill(items, capacity, count)
        end
        calls.check(status)
        return items, count[0]
    end
end

---Keeps no buffer, since an image may be large.
---@param fill fun(out: ffi.cdata*, capacity: integer, size: ffi.cdata*): integer
---@return string
function calls.bytes(fill)
    return ffi.string(calls.lister("char")(fill))
end

return calls
