set(qt_headers "Q[A-Za-z0-9]+")

# The core's tests need this layer too, even where no program is built.
ledge_layer(io USES level HEADERS ${qt_headers} fcntl.h)
target_link_libraries(ledge_io PUBLIC Qt6::Gui)
if(NOT LEDGE_PROGRAMS)
    return()
endif()

find_package(CLI11 2.1 REQUIRED)
find_package(SDL2 REQUIRED)

ledge_layer(view USES frame analysis io HEADERS ${qt_headers} SDL.h)
ledge_use_widgets(ledge_view)
target_link_libraries(ledge_view PUBLIC Qt6::Svg PRIVATE SDL2::SDL2)

ledge_layer(exporting USES view formats HEADERS ${qt_headers})

ledge_layer(editor USES exporting HEADERS ${qt_headers} ORDER
    document playback session canvas pictures editing commands tools input workbench
    files materials importing scenery pieces sprites prefabs panels painting timeline runs checking playtesting
    project window)
ledge_use_widgets(ledge_editor)
target_link_libraries(ledge_editor PUBLIC Qt6::Concurrent)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/heroes/*.json ${resources}/theme/*)
qt_add_resources(ledge_editor editor_resources PREFIX / BASE ${resources} FILES ${embedded})

ledge_layer(player USES view HEADERS ${qt_headers})
ledge_use_widgets(ledge_player)
target_compile_definitions(ledge_player PRIVATE LEDGE_VERSION="${PROJECT_VERSION}")

ledge_layer(cli USES exporting HEADERS ${qt_headers} CLI/CLI.hpp unistd.h)
target_link_libraries(ledge_cli PRIVATE CLI11::CLI11)
target_compile_definitions(ledge_cli PRIVATE LEDGE_VERSION="${PROJECT_VERSION}")

# Each program is a `main` around its layer, so that tests can link all the rest.
function(ledge_program name layer)
    add_executable(${name} ${layer}_main.cpp)
    ledge_configure(${name})
    target_link_libraries(${name} PRIVATE ledge_${layer})
endfunction()

ledge_program(ledge cli)
ledge_program(ledge-play player)
ledge_program(ledge-editor editor)
target_compile_definitions(ledge-editor PRIVATE LEDGE_VERSION="${PROJECT_VERSION}")

# The build folder is laid out like an installed copy, so the editor finds the samples in the same way in both.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ledge)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/samples ${PROJECT_BINARY_DIR}/share/ledge/samples SYMBOLIC)
