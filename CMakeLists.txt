cmake_minimum_required(VERSION 3.25)
project(Ledge VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Level editor and simulator for platformers with moving platforms")

# A game that adds Ledge to its own build gets the core alone, and needs no Qt.
option(LEDGE_PROGRAMS "Build ledge, ledge-editor and ledge-play" ${PROJECT_IS_TOP_LEVEL})
option(LEDGE_INSTALL "Add the rules to install and package" ${PROJECT_IS_TOP_LEVEL})
option(LEDGE_TESTS "Build the tests" OFF)
option(LEDGE_WARNINGS_ARE_ERRORS "Fail the build on a compiler warning" OFF)
option(LEDGE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(LEDGE_FUZZ "Build ledge_fuzz; needs clang++ and LEDGE_SANITIZE" OFF)
set(LEDGE_BOX2D_SOURCE "$ENV{LEDGE_BOX2D_SOURCE}" CACHE PATH
    "The source of Box2D 2.4.1, with which props play alike everywhere. If empty, the system's library is used")

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(is_seldom_edited OFF)
if(CMAKE_BUILD_TYPE STREQUAL Release OR NOT PROJECT_IS_TOP_LEVEL)
    set(is_seldom_edited ON)
endif()
option(LEDGE_UNITY "Compile each folder as one unit: much quicker from cold, slower after a small change"
    ${is_seldom_edited})

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(core/cmake/targets.cmake)

add_subdirectory(core)
if(LEDGE_PROGRAMS OR LEDGE_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent)
    add_subdirectory(app)
endif()
if(LEDGE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(LEDGE_INSTALL)
    add_subdirectory(resources/packaging)
endif()
