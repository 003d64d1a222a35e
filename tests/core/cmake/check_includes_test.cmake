# Runs the include check on small trees in SCRATCH. Each is a layer "editor" whose folders are "low" and then "high".
cmake_minimum_required(VERSION 3.25)
set(check ${CMAKE_CURRENT_LIST_DIR}/../../../core/cmake/check_includes.cmake)

# The check must fail with a message that matches `complaint`, or pass if that is empty.
function(expect complaint file text)
    file(REMOVE_RECURSE ${SCRATCH}/editor)
    file(WRITE ${SCRATCH}/editor/low/part/inner.h "")
    file(WRITE ${SCRATCH}/editor/${file} "${text}")
    execute_process(RESULT_VARIABLE status ERROR_VARIABLE said
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${SCRATCH}/editor "-DLAYERS=editor;sim" "-DHEADERS=SDL.h;CLI/.*"
            "-DORDER=low;high" -P ${check})
    if(complaint STREQUAL "" AND NOT status EQUAL 0)
        message(SEND_ERROR "${file} was refused: ${said}")
    elseif(complaint AND (status EQUAL 0 OR NOT said MATCHES "${file}: .*${complaint}"))
        message(SEND_ERROR "${file} with ${text} was not refused with \"${complaint}\": ${said}")
    endif()
endfunction()

expect("" high/good.cpp [[
#include <vector>
#include <SDL.h>
#include <CLI/CLI.hpp>
#include <ledge/world.h>
#include "editor/high/good.h"
#include "editor/low/part/inner.h"
#include "sim/world.h"
// #include "formats/import.h"
]])

expect("later folder" low/a.cpp "#include \"editor/high/b.h\"")
expect("later folder" low/a.h "#include <editor/high/b.h>")
expect("later folder" low/part/a.inc "#if 1\n  #  include\"editor/high/b.h\"\n#endif")
expect("later folder" low/a.cpp "#include <vector>  // [0; 1)\r\n\t#include <editor/high/b.h>\r\n")

expect("source root" low/a.cpp "#include \"../high/b.h\"")
expect("source root" low/a.cpp "#include \"editor/low/../high/b.h\"")
expect("source root" low/a.cpp "#include <sim/../formats/import.h>")
expect("source root" low/a.cpp "#include \"/usr/include/zlib.h\"")
expect("source root" low/a.cpp "#include \"part/inner.h\"")

foreach(header formats/import.h QWidget QtCore/QString qstring.h box2d/b2_world.h nlohmann/json.hpp SDL.hpp)
    expect("not in a layer or a library" low/a.cpp "#include <${header}>")
    expect("not in a layer or a library" low/a.cpp "#include \"${header}\"")
endforeach()

expect("not a macro" low/a.cpp "#include HEADER")
expect("not in a folder that the order" unlisted/a.cpp "")
expect("not in a folder that the order" loose.h "")
