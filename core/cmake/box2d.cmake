# Gives a layer Box2D: compiled into it from LEDGE_BOX2D_SOURCE, or else the system's library.
# Sets LEDGE_BOX2D_LIBRARY to what a library that is made of the layer's objects must still link, which may be nothing.
function(ledge_use_box2d layer)
    if(NOT LEDGE_BOX2D_SOURCE)
        find_package(box2d 2.4 REQUIRED)
        message(NOTICE "Ledge: with the system's Box2D, props play exactly alike only on like machines. "
            "Set LEDGE_BOX2D_SOURCE for the same bits everywhere: see docs/determinism.md.")
        target_link_libraries(${layer} PRIVATE box2d::box2d)
        set(LEDGE_BOX2D_LIBRARY box2d::box2d PARENT_SCOPE)
        return()
    endif()

    # Another release would move props differently.
    set(project_line "")
    if(EXISTS ${LEDGE_BOX2D_SOURCE}/CMakeLists.txt)
        file(STRINGS ${LEDGE_BOX2D_SOURCE}/CMakeLists.txt project_line REGEX "^project\\(box2d VERSION 2\\.4\\.1\\)")
    endif()
    if(NOT project_line)
        message(FATAL_ERROR "LEDGE_BOX2D_SOURCE is ${LEDGE_BOX2D_SOURCE}, which is not the source of Box2D 2.4.1. "
            "On Debian, core/cmake/fetch-box2d FOLDER fetches that.")
    endif()

    file(GLOB_RECURSE box2d_includes RELATIVE ${LEDGE_BOX2D_SOURCE}/src ${LEDGE_BOX2D_SOURCE}/src/*.cpp)
    list(REMOVE_ITEM box2d_includes common/b2_timer.cpp rope/b2_rope.cpp)
    list(TRANSFORM box2d_includes REPLACE ".+" "#include <\\0>")
    list(JOIN box2d_includes "\n" box2d_includes)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/box2d_unit.cpp.in box2d_unit.cpp @ONLY)

    target_sources(${layer} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/box2d_unit.cpp)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/box2d_unit.cpp PROPERTIES COMPILE_OPTIONS -w)
    target_include_directories(${layer} SYSTEM PRIVATE ${LEDGE_BOX2D_SOURCE}/include ${LEDGE_BOX2D_SOURCE}/src)
    target_compile_definitions(${layer} PRIVATE LEDGE_BOX2D_FROM_SOURCE)
    set(LEDGE_BOX2D_LIBRARY "" PARENT_SCOPE)
endfunction()
