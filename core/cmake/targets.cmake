# Most of the time to compile a file goes into library headers, so the files of one folder share that work.
# Where LEDGE_UNIT_FILES is set, a folder with more files than that makes several units.
function(ledge_unite_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes each included source for a header, where a member of a file's private type would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "/.*\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE folder)
        cmake_path(GET folder PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        if(LEDGE_UNIT_FILES)
            list(LENGTH files_in_${group} earlier)
            list(APPEND files_in_${group} ${source})
            math(EXPR unit "${earlier} / ${LEDGE_UNIT_FILES}")
            string(APPEND group _${unit})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# The settings that every target of the project is built with.
function(ledge_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # A fused multiply-add rounds differently, and would make a replay depend on the compiler.
        # Without errno to set, a square root is one instruction. MinGW's function for it rounds twice.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion -ffp-contract=off
            -fno-math-errno $<$<CONFIG:Release>:-O2>
            $<$<BOOL:${LEDGE_WARNINGS_ARE_ERRORS}>:-Werror>)
    endif()
    if(MINGW)
        # Unoptimised code would still call that function.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Debug,>:-Og>)
        target_compile_options(${target} PRIVATE "SHELL:-include \"${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mingw_utf8_paths.h\"")
    endif()
    # Without this, GCC inlines no public function in position-independent code.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    if(LEDGE_SANITIZE)
        set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${sanitizers} -O1 -g1 -D_GLIBCXX_ASSERTIONS
            $<$<BOOL:${LEDGE_FUZZ}>:-fsanitize=fuzzer-no-link>)
        target_link_options(${target} PUBLIC ${sanitizers})
    endif()
    if(LEDGE_UNITY)
        ledge_unite_folders(${target})
    endif()
endfunction()

# The sources and headers in a folder and below it.
function(ledge_sources result folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Fails the target's build if a file in the folder includes what it may not. See check_includes.cmake.
function(ledge_check_includes target folder)
    cmake_parse_arguments(PARSE_ARGV 2 may "" "" "LAYERS;HEADERS;ORDER")
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder}
            "-DLAYERS=${may_LAYERS}" "-DHEADERS=${may_HEADERS}" "-DORDER=${may_ORDER}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
endfunction()

# ledge_layer(<folder> [USES <layer>...] [HEADERS <regex>...] [ORDER <subfolder>...]) makes the library ledge_<folder>.
# It may include the layers that it uses, directly or through another, and other libraries' HEADERS. With ORDER, a
# subfolder may include only those before it.
function(ledge_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;HEADERS;ORDER")
    set(target ledge_${folder})
    ledge_sources(sources ${folder})
    add_library(${target} STATIC ${sources})
    ledge_configure(${target})
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>)

    set(allowed ${folder})
    foreach(used IN LISTS layer_USES)
        target_link_libraries(${target} PUBLIC ledge_${used})
        get_target_property(below ledge_${used} LEDGE_LAYERS)
        list(APPEND allowed ${below})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES LEDGE_LAYERS "${allowed}")
    ledge_check_includes(${target} ${folder} LAYERS ${allowed} HEADERS ${layer_HEADERS} ORDER ${layer_ORDER})
endfunction()

# Qt's headers take most of the time to compile a file that uses widgets, so they are compiled once.
function(ledge_use_widgets target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    target_link_libraries(${target} PUBLIC Qt6::Widgets)
    target_precompile_headers(${target} PRIVATE <QtWidgets> <filesystem> <variant> ${ARGN})
endfunction()
