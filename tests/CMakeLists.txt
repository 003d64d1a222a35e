find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

ledge_sources(support_sources support)
add_library(ledge_test_support STATIC ${support_sources})
ledge_configure(ledge_test_support)
target_include_directories(ledge_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(ledge_test_support PRIVATE
    LEDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LEDGE_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(ledge_test_support PUBLIC ledge_sim ledge_io Qt6::Test)

# One program for a folder of suites. Each *_test.cpp in it is a test of ctest.
function(ledge_suites target folder main)
    ledge_sources(sources ${folder})
    add_executable(${target} ${main} ${sources})
    # The suites' own code takes far longer to optimise than to run, and one edit should not recompile dozens of them.
    set(LEDGE_UNIT_FILES 10)
    ledge_configure(${target})
    target_compile_options(${target} PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Og -Wno-maybe-uninitialized>)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE ledge_test_support ${ARGN})

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
        string(REPLACE "_test.cpp" "" name ${name})
        add_test(NAME ${name} COMMAND ${target} ${suite})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

add_test(NAME core/cmake/check_includes COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/check_includes
    -P ${CMAKE_CURRENT_SOURCE_DIR}/core/cmake/check_includes_test.cmake)

ledge_suites(core_tests core core_main.cpp ledge_api ledge_c ledge_analysis ledge_formats rapidcheck)
target_precompile_headers(core_tests PRIVATE <QtTest> <filesystem> <variant>)
if(NOT LEDGE_BOX2D_SOURCE)
    target_compile_definitions(core_tests PRIVATE LEDGE_SYSTEM_BOX2D)
endif()

add_subdirectory(same_bits)

# A game written against the first release must still compile, and print what it printed then.
add_executable(ledge_frozen_game frozen/game-v1.cpp)
ledge_configure(ledge_frozen_game)
set_target_properties(ledge_frozen_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ledge_frozen_game PRIVATE Ledge::core)
add_test(NAME frozen/game WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/frozen
    COMMAND sh -c "\"$0\" . | diff game-v1.txt -" $<TARGET_FILE:ledge_frozen_game>)

# The same for C, which also holds the header to strict C99. It is linked as C++ to share the library's sanitizers.
enable_language(C)
add_executable(ledge_frozen_c_game frozen/game-c-v1.c)
target_compile_options(ledge_frozen_c_game PRIVATE -std=c99 -pedantic-errors -Wall -Wextra -Wstrict-prototypes -Wpadded -Werror)
set_target_properties(ledge_frozen_c_game PROPERTIES LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ledge_frozen_c_game PRIVATE Ledge::c)
add_test(NAME frozen/c_game WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/frozen
    COMMAND sh -c "\"$0\" | diff game-c-v1.txt -" $<TARGET_FILE:ledge_frozen_c_game>)
add_test(NAME core/c/exports COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:ledge_c>
    -DHEADER=${PROJECT_SOURCE_DIR}/core/include/ledge/ledge_c.h -P ${CMAKE_CURRENT_SOURCE_DIR}/core/c/exports_test.cmake)

if(LEDGE_PROGRAMS)
    find_package(SDL2 REQUIRED)
    ledge_suites(app_tests app app_main.cpp ledge_api ledge_editor ledge_player SDL2::SDL2)
    ledge_use_widgets(app_tests <QtTest>)
    add_dependencies(app_tests ledge ledge-play ledge-editor)

    # The sample game has a build of its own. This holds it to the project's warnings and checks.
    find_package(PNG 1.6 REQUIRED)
    add_library(ledge_embed_sample OBJECT ../samples/embed/embed.cpp)
    ledge_configure(ledge_embed_sample)
    target_link_libraries(ledge_embed_sample PRIVATE Ledge::core SDL2::SDL2 PNG::PNG)
endif()

# Built only on request: cmake --build DIR --target ledge_bench
find_package(benchmark QUIET)
if(LEDGE_PROGRAMS AND benchmark_FOUND)
    find_package(box2d 2.4 REQUIRED)
    find_package(nlohmann_json 3.11 REQUIRED)
    ledge_sources(bench_sources bench)
    add_executable(ledge_bench EXCLUDE_FROM_ALL bench_main.cpp ${bench_sources})
    ledge_configure(ledge_bench)
    ledge_use_widgets(ledge_bench)
    set_target_properties(ledge_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(ledge_bench PRIVATE
        ledge_test_support ledge_api ledge_editor benchmark::benchmark box2d::box2d nlohmann_json::nlohmann_json)
endif()

# The benchmark of the npm package builds this itself. This holds it to the project's warnings and checks.
add_library(ledge_native_tick OBJECT ../core/bindings/js/bench/native_tick.cpp)
ledge_configure(ledge_native_tick)
target_link_libraries(ledge_native_tick PRIVATE Ledge::core)

# Outside a fuzzing build it is still compiled, so that it does not rot.
add_library(ledge_fuzz_readers OBJECT fuzz/fuzz_main.cpp fuzz/readers.cpp)
ledge_configure(ledge_fuzz_readers)
target_include_directories(ledge_fuzz_readers PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ledge_fuzz_readers PUBLIC ledge_formats ledge_io)
if(LEDGE_FUZZ)
    add_executable(ledge_fuzz)
    target_link_libraries(ledge_fuzz PRIVATE ledge_fuzz_readers -fsanitize=fuzzer)
endif()
