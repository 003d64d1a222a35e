-- core/bindings/pack makes the rock. It adds ledge/declarations.lua and the library to these files.
rockspec_format = "3.0"
package = "ledge"
version = "0.1.0-1"
source = { url = "." }
description = {
    summary = "Plays Ledge's levels in LÖVE or LuaJIT exactly as the editor does",
    license = "MIT",
}
dependencies = { "lua == 5.1" }
build = {
    type = "builtin",
    modules = {
        ["ledge"] = "ledge/init.lua",
        ["ledge.calls"] = "ledge/calls.lua",
        ["ledge.declarations"] = "ledge/declarations.lua",
        ["ledge.drawer"] = "ledge/drawer.lua",
        ["ledge.game"] = "ledge/game.lua",
        ["ledge.library"] = "ledge/library.lua",
        ["ledge.records"] = "ledge/records.lua",
        ["ledge.replay"] = "ledge/replay.lua",
        ["ledge.values"] = "ledge/values.lua",
    },
    install = { lib = { "libledge_c.so" } },
}
