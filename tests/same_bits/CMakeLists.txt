# ledge_add_import_test(<name> <more forbidden functions> <library>...)
function(ledge_add_import_test name also)
    list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE files)
    add_test(NAME same_bits/${name} COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DLIBRARIES=${files}" "-DALSO=${also}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/check_imports.cmake)
endfunction()

ledge_add_import_test(game_imports "" ledge_core)
ledge_add_import_test(play_imports "l?l?round" ledge_geometry ledge_sim)

add_library(ledge_system_sine STATIC system_sine.cpp)
ledge_configure(ledge_system_sine)
ledge_add_import_test(system_sine_is_refused "" ledge_system_sine)
set_tests_properties(same_bits/system_sine_is_refused PROPERTIES PASS_REGULAR_EXPRESSION "Error.* calls sin\n")

# For .ci/same-bits, which builds them.
add_executable(ledge_random_levels EXCLUDE_FROM_ALL write_random_levels.cpp)
target_link_libraries(ledge_random_levels PRIVATE ledge_test_support)
add_executable(ledge_trace EXCLUDE_FROM_ALL trace.cpp)
target_link_libraries(ledge_trace PRIVATE ledge_c)
foreach(program ledge_random_levels ledge_trace)
    ledge_configure(${program})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
