function love.conf(config)
    config.window.title = "Ledge"
    config.window.width, config.window.height = 960, 540
    config.window.resizable = true
    config.modules.audio = false
end
