cmake_minimum_required(VERSION 3.25)
project(Embed LANGUAGES CXX)

set(LEDGE_REPOSITORY "" CACHE STRING "A git URL to build Ledge from, in place of an installed copy")
set(LEDGE_TAG main CACHE STRING "The branch, tag or commit to take from it")

if(LEDGE_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(Ledge GIT_REPOSITORY ${LEDGE_REPOSITORY} GIT_TAG ${LEDGE_TAG})
    FetchContent_MakeAvailable(Ledge)
else()
    find_package(Ledge 0.1 REQUIRED)
endif()
find_package(SDL2 2.0.18 REQUIRED)
find_package(PNG 1.6 REQUIRED)

add_executable(embed embed.cpp)
target_link_libraries(embed PRIVATE Ledge::core SDL2::SDL2 PNG::PNG)
