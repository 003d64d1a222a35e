# ledge.wasm: the C interface as a WebAssembly module with no JavaScript of its own. ../build runs this.
#
# It must be both small and quick, so it takes the sources of the game layers and compiles each for one or the other.
cmake_minimum_required(VERSION 3.25)
project(LedgeWasm LANGUAGES CXX)

set(LEDGE_UNITY ON)
set(LEDGE_NO_SHEETS ON)  # a bundle has its own pictures
add_subdirectory(../../../.. ledge EXCLUDE_FROM_ALL)
get_directory_property(version DIRECTORY ../../../.. DEFINITION PROJECT_VERSION)
file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${version})

get_target_property(layers ledge_api LEDGE_LAYERS)
add_library(settings INTERFACE)
set(sources "")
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

# compile_with(<name> <flags> <regex>...) makes an object library of the files that match.
macro(compile_with name flags)
    take_sources(taken ${ARGN})
    add_library(${name} OBJECT ${taken})
    target_compile_options(${name} PRIVATE ${flags})
    ledge_configure(${name})
    target_link_libraries(${name} PRIVATE settings)
    list(APPEND groups ${name})
endmacro()

# With -fignore-exceptions a file cannot catch, and has no code to unwind with. These throw only for want of memory.
compile_with(every_tick "-O2;-fignore-exceptions" "geometry/(arc_curve|elementary|rect_index|rotation)"
    "motion/(easing|kinds/.*_mover)" "sim/(body_set|nearby|pose|presence|step|collision/obstacles?)" "api/pose_list"
    "sim/hero/(deflect|flight|ground|jump|medium|move|nearby_zones|run|surroundings|sweep)")
compile_with(some_ticks "-Os;-fignore-exceptions" "motion/kinds/path_route" "sim/(counters|loads|triggers|while_paths)"
    "sim/hero/(forgiveness|prop_contacts|zones)" "box2d_unit"
    "sim/props/(carriers|contact_rules|fixtures|hold_switches|island|move_props|scenery_changes|settling|shoving|waking)")
compile_with(seldom "-Oz;-fignore-exceptions" "geometry/.*" "sim/(collision|hero|props|roles)/.*"
    "sim/(compile_body|counter_readers|facing|ray|sprite_cues|terrain_parts|world)")
# A file or a view that is refused leaks what these then hold, which is mostly a message.
compile_with(seldom_refusing "-Oz;-fignore-exceptions" "level/(art|hero|object)_table" "motion/(motion_table|kinds/.*_fields)"
    "tiles/(cell_kind_table|material)" "sprites/(aseprite|sprite_file)"
    "frame/(art_.*|atlas|.*_look|cell_outlines|figures|pictures|plain_shapes|rigging|scene.*)"
    "frame/flat/(captions|draw_list|flattener|image_uses|pictures|shapes|slabs|tiles)")
compile_with(way_to_tick -Os "c/(arguments|handles|objects|playing)" "sim/game_state")
compile_with(rest -Oz ".*")
add_executable(linked no_disk.cpp number_text.cpp)
ledge_configure(linked)
target_compile_options(linked PRIVATE -Oz)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../src/exports.ts)
file(STRINGS ../src/exports.ts exports REGEX "^ +(ledge_[a-z_]+|malloc|free)\\(")
list(TRANSFORM exports REPLACE "^ +([a-z_]+).*" "_\\1")
list(JOIN exports "," exports)

# -O1 leaves Binaryen to the step below. linked.wasm has its functions' names, for a profiler.
set_target_properties(linked PROPERTIES SUFFIX .wasm)
target_link_libraries(linked PRIVATE settings ${groups})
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
