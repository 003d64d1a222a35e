# The C interface, as a shared library that holds all it needs of Ledge. A game that adds Ledge to its own build compiles
# it only if it links Ledge::c.
ledge_sources(c_sources c)
add_library(ledge_c SHARED ${c_sources})
add_library(Ledge::c ALIAS ledge_c)
ledge_configure(ledge_c)
target_compile_definitions(ledge_c PRIVATE LEDGE_BUILDING_C LEDGE_VERSION="${PROJECT_VERSION}")
target_include_directories(ledge_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>)
target_link_libraries(ledge_c PRIVATE ledge_api)
get_target_property(c_layers ledge_api LEDGE_LAYERS)
ledge_check_includes(ledge_c c LAYERS c ${c_layers})

# The soname's number goes up only if the header ever breaks its promise to grow and not to change. Its users need no C++.
set_target_properties(ledge_c PROPERTIES EXPORT_NAME c SOVERSION 1 INTERFACE_COMPILE_FEATURES "")
if(PROJECT_IS_TOP_LEVEL)
    set_target_properties(ledge_c PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
elseif(NOT LEDGE_INSTALL)
    set_target_properties(ledge_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(MINGW)
    # One file for an engine to load, with none of the compiler's DLLs beside it.
    set_target_properties(ledge_c PROPERTIES PREFIX "")
    target_link_options(ledge_c PRIVATE -static)
elseif(LINUX)
    # An engine may have a Box2D of its own, so nothing else is visible.
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map)
    target_link_options(ledge_c PRIVATE LINKER:--version-script=${exports})
    set_target_properties(ledge_c PROPERTIES LINK_DEPENDS ${exports})
endif()
