# cmake -DNM=... -DLIBRARY=... -DHEADER=... -P exports_test.cmake
# Fails unless the library exports the header's functions, and nothing else.
execute_process(COMMAND ${NM} --dynamic --defined-only ${LIBRARY} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^ \n]+\n" exported "${symbols}")
list(TRANSFORM exported STRIP)
list(SORT exported)

file(READ ${HEADER} header)
string(REGEX MATCHALL "\nLEDGE_API [^(]+" declared "${header}")
list(TRANSFORM declared REPLACE ".* " "")
list(SORT declared)

if(NOT exported STREQUAL declared)
    message(FATAL_ERROR "The library exports\n${exported}\nbut the header declares\n${declared}")
endif()
