# Fails if a file under FOLDER includes a project header from a layer that does not match ALLOWED.
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \"[a-z]+/")
    list(FILTER includes EXCLUDE REGEX "\"(${ALLOWED})/")
    if(includes)
        message(SEND_ERROR "${file} may include only ${ALLOWED}, but has ${includes}")
    endif()
endforeach()
