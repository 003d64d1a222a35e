# ledge.wasm: the C interface as a WebAssembly module with no JavaScript of its own. ../build runs this.
#
# It must be both small and quick, so it takes the sources of the game layers and compiles each for one or the other.
cmake_minimum_required(VERSION 3.25)
project(LedgeWasm LANGUAGES CXX)

set(LEDGE_UNITY ON)
add_subdirectory(../../../.. ledge EXCLUDE_FROM_ALL)
get_directory_property(version DIRECTORY ../../../.. DEFINITION PROJECT_VERSION)
file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${version})

get_target_property(layers ledge_api LEDGE_LAYERS)
add_library(settings INTERFACE)
set(sources no_disk.cpp number_text.cpp)
foreach(layer IN LISTS layers ITEMS c)
    get_target_property(layer_sources ledge_${layer} SOURCES)
    list(APPEND sources ${layer_sources})
    target_include_directories(settings INTERFACE $<TARGET_PROPERTY:ledge_${layer},INCLUDE_DIRECTORIES>)
    target_compile_definitions(settings INTERFACE $<TARGET_PROPERTY:ledge_${layer},COMPILE_DEFINITIONS>)
endforeach()

# The last has libc++ share the code of std::functions that hold small lambdas, as the field tables' do.
target_compile_definitions(settings INTERFACE NDEBUG JSON_NO_IO LEDGE_NO_HELP _LIBCPP_ABI_OPTIMIZED_FUNCTION)
target_compile_options(settings INTERFACE -flto -fwasm-exceptions -fno-rtti -fno-c++-static-destructors
    -fno-threadsafe-statics -fmerge-all-constants -Wno-shorten-64-to-32 -include ${PROJECT_SOURCE_DIR}/compact_sort.h)

# take_sources(<result> <regex>...) moves the files whose paths match, less ".cpp", from `sources` to <result>.
macro(take_sources result)
    string(JOIN "|" pattern ${ARGN})
    set(${result} ${sources})
    list(FILTER ${result} INCLUDE REGEX "/core/(${pattern})[.]cpp$")
    list(FILTER sources EXCLUDE REGEX "/core/(${pattern})[.]cpp$")
endmacro()

# What reads the disk, which would link all of libc++'s streams and locales, and what the package never calls.
take_sources(unused "c/(disk|sheets)" "fields/(files|json_schema|reference)" "tiles/(brush|cell_trail)"
    "level/(level_schema|named_files|picture_file|runtime_export|shipment)")

# The next three groups catch nothing, and throw only for want of memory, so they are given no code to unwind with.
take_sources(every_tick "geometry/(arc_curve|elementary|rect_index|rotation)" "motion/(easing|kinds/.*_mover)"
    "sim/(body_set|nearby|pose|presence|step|collision/obstacles?)" "sim/hero/(deflect|ground|surroundings|sweep)"
    "api/pose_list")
take_sources(some_ticks "motion/kinds/path_route" "sim/(counters|loads|triggers|while_paths|hero/.*)" "box2d_unit"
    "sim/props/(carriers|contact_rules|fixtures|hold_switches|island|move_props|scenery_changes|settling|shoving|waking)")
take_sources(seldom "geometry/.*" "sim/(collision|props|roles)/.*"
    "sim/(compile_body|counter_readers|facing|ray|sprite_cues|terrain_parts|world)")
# Nor have these, which catch nothing either. A refused file or view leaks what they then hold, such as a message.
take_sources(seldom_refusing "level/(art|hero|object)_table" "motion/(motion_table|kinds/.*_fields)"
    "tiles/(cell_kind_table|material)" "sprites/(aseprite|sprite_file)"
    "frame/(art_.*|atlas|.*_look|cell_outlines|figures|pictures|plain_shapes|rigging|scene.*)"
    "frame/flat/(captions|draw_list|flattener|image_uses|pictures|shapes|slabs|tiles)")

add_library(every_tick OBJECT ${every_tick})
add_library(some_ticks OBJECT ${some_ticks})
add_library(seldom OBJECT ${seldom})
add_library(seldom_refusing OBJECT ${seldom_refusing})
add_executable(linked ${sources})
target_compile_options(every_tick PRIVATE -O2 -fignore-exceptions)
target_compile_options(some_ticks PRIVATE -Os -fignore-exceptions)
target_compile_options(seldom PRIVATE -Oz -fignore-exceptions)
target_compile_options(seldom_refusing PRIVATE -Oz -fignore-exceptions)
target_compile_options(linked PRIVATE -Oz)
foreach(target every_tick some_ticks seldom seldom_refusing linked)
    ledge_configure(${target})
    target_link_libraries(${target} PRIVATE settings)
endforeach()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../src/exports.ts)
file(STRINGS ../src/exports.ts exports REGEX "^ +(ledge_[a-z_]+|malloc|free)\\(")
list(TRANSFORM exports REPLACE "^ +([a-z_]+).*" "_\\1")
list(JOIN exports "," exports)

# -O1 leaves Binaryen to the step below. linked.wasm has its functions' names, for a profiler.
set_target_properties(linked PROPERTIES SUFFIX .wasm)
target_link_libraries(linked PRIVATE every_tick some_ticks seldom seldom_refusing)
target_link_options(linked PRIVATE -O1 -flto -fwasm-exceptions --profiling-funcs --no-entry -sSTANDALONE_WASM
    -sEXPORTED_FUNCTIONS=${exports} -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB
    -sSUPPORT_LONGJMP=0 -sAUTO_NATIVE_LIBRARIES=0 -sASSERTIONS=0)

find_program(WASM_OPT wasm-opt HINTS $ENV{EM_BINARYEN_ROOT}/bin REQUIRED)
add_custom_command(OUTPUT ledge.wasm DEPENDS linked order_functions.js VERBATIM
    COMMAND ${WASM_OPT} $<TARGET_FILE:linked> -o small.wasm -Oz --low-memory-unused --zero-filled-memory --strip-debug
    COMMAND node ${PROJECT_SOURCE_DIR}/order_functions.js small.wasm named.wasm
    COMMAND ${WASM_OPT} named.wasm -o ledge.wasm --optimize-level=2 --shrink-level=2 --reorder-functions-by-name
        --strip-debug --strip-producers --strip-target-features)
add_custom_target(wasm ALL DEPENDS ledge.wasm)
