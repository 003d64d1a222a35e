include(cmake/box2d.cmake)
include(cmake/embed.cmake)
include(cmake/json.cmake)

ledge_layer(geometry)

ledge_layer(fields USES geometry HEADERS nlohmann/.*)
target_link_libraries(ledge_fields PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

ledge_layer(motion USES fields)

ledge_layer(tiles USES fields HEADERS built_in_materials.inc)
# The first is the default, and lends its spikes and ladders to materials that have none.
ledge_embed_materials(ledge_tiles ${PROJECT_SOURCE_DIR}/resources/materials meadow castle factory)

ledge_layer(sprites USES fields)

ledge_layer(level USES motion tiles sprites HEADERS built_in_prefabs.inc)
ledge_embed_prefabs(ledge_level ${PROJECT_SOURCE_DIR}/resources/prefabs)

ledge_layer(sim USES level HEADERS box2d/box2d.h "(assert|float|limits|math|std[a-z]+|string)[.]h")
ledge_use_box2d(ledge_sim)

ledge_layer(frame USES sim)

ledge_layer(api USES frame)

# What games link: the layers so far in one archive, behind the headers in include/.
get_target_property(game_layers ledge_api LEDGE_LAYERS)
list(TRANSFORM game_layers REPLACE "(.+)" "$<TARGET_OBJECTS:ledge_\\1>")
file(GLOB game_headers CONFIGURE_DEPENDS include/ledge/*.h)
add_library(ledge_core STATIC ${game_layers})
add_library(Ledge::core ALIAS ledge_core)
set_target_properties(ledge_core PROPERTIES EXPORT_NAME core OUTPUT_NAME ledge LINKER_LANGUAGE CXX)
target_sources(ledge_core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${game_headers})
target_compile_features(ledge_core PUBLIC cxx_std_20)
target_link_libraries(ledge_core PRIVATE ${LEDGE_BOX2D_LIBRARY})
ledge_check_includes(ledge_core include/ledge)

include(cmake/c_library.cmake)

# What only Ledge's own programs need.
if(LEDGE_PROGRAMS OR LEDGE_TESTS)
    find_package(Boost 1.81 CONFIG REQUIRED)
    find_package(Threads REQUIRED)
    find_package(pugixml REQUIRED)
    find_package(ZLIB REQUIRED)
    find_package(zstd REQUIRED)

    ledge_layer(analysis USES sim HEADERS boost/unordered/.*)
    target_link_libraries(ledge_analysis PUBLIC Boost::headers Threads::Threads)

    ledge_layer(formats USES sim HEADERS pugixml.hpp zlib.h zstd.* import_rules.inc)
    target_link_libraries(ledge_formats PRIVATE pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
    ledge_embed(ledge_formats ${PROJECT_SOURCE_DIR}/resources/import-rules.json import_rules.inc)
endif()

# The tick's layers are worth the slower build. GCC's pairing of a Vec2's halves sends them through memory on each call.
foreach(layer geometry motion sim)
    target_compile_options(ledge_${layer} PRIVATE
        $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>,$<NOT:$<BOOL:${LEDGE_SANITIZE}>>>:-O3 -fno-tree-slp-vectorize>)
endforeach()
