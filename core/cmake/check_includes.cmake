# cmake -DFOLDER=... -DLAYERS=... [-DHEADERS=...] [-DORDER=...] -P check_includes.cmake
#
# Fails if a file under FOLDER includes anything but the C++ standard library, Ledge's installed headers and:
#   LAYERS   headers in these folders, named from the source root as in "sim/world.h"
#   HEADERS  other libraries' headers that match one of these regular expressions
# With ORDER, every file must be in one of the subfolders that it lists, and may not include from a later one.
# Quotes and angle brackets count alike, since the compiler finds a header with either.
cmake_minimum_required(VERSION 3.25)

cmake_path(GET FOLDER FILENAME own_layer)
list(JOIN HEADERS "|" library_pattern)

function(refuse file why)
    message(SEND_ERROR " ${FOLDER}/${file}: ${why}")  # the space keeps CMake from wrapping the line
endfunction()

# The place in ORDER of the subfolder that a path starts with, or -1.
function(rank_of result path)
    set(rank -1)
    if(path MATCHES "^([^/]+)/")
        list(FIND ORDER ${CMAKE_MATCH_1} rank)
    endif()
    set(${result} ${rank} PARENT_SCOPE)
endfunction()

function(check_include file header)
    cmake_path(GET file PARENT_PATH beside)
    string(REGEX MATCH "^[^/]+/" layer "${header}")
    string(REPLACE "/" "" layer "${layer}")

    if(header MATCHES "^/|(^|/)\\.\\.?/" OR (layer AND EXISTS "${FOLDER}/${beside}/${header}"))
        refuse(${file} "${header} must be named from the source root")
    elseif(ORDER AND header MATCHES "^${own_layer}/(.*)")
        rank_of(included "${CMAKE_MATCH_1}")
        rank_of(own ${file})
        if(included GREATER own)
            refuse(${file} "${header} is in a later folder")
        endif()
    elseif(NOT (header MATCHES "^[a-z_]+$|^ledge/|^(${library_pattern})$" OR layer IN_LIST LAYERS))
        refuse(${file} "${header} is not in a layer or a library that ${own_layer} uses")
    endif()
endfunction()

file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/*)
list(FILTER files INCLUDE REGEX "\\.(h|hpp|inc|inl|c|cc|cpp)$")
foreach(file IN LISTS files)
    rank_of(rank ${file})
    if(ORDER AND rank EQUAL -1)
        refuse(${file} "is not in a folder that the order of ${own_layer} lists")
        continue()
    endif()

    file(READ ${FOLDER}/${file} text)
    string(REGEX MATCHALL "\n[ \t]*#[ \t]*include[ \t]*[\"<]?[^]\n\"> ;[]*" directives "\n${text}")
    foreach(directive IN LISTS directives)
        if(directive MATCHES "[\"<](.+)")
            check_include(${file} "${CMAKE_MATCH_1}")
        else()
            refuse(${file} "an include must name its header, not a macro")
        endif()
    endforeach()
endforeach()
