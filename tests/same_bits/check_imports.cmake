# cmake -DNM=... -DLIBRARIES=... [-DALSO=...] -P check_imports.cmake
#
# Fails if one of the libraries calls a function of the C library whose result differs between platforms, or one that
# is listed in ALSO. geometry/elementary.h has what to call instead.
cmake_minimum_required(VERSION 3.25)

set(inexact "a?(sin|cos|tan)h?" atan2 sincos "exp(2|10|m1)?" "log(2|10|1p)?" pow cbrt hypot erfc? [lt]gamma fma ${ALSO})
list(JOIN inexact "|" inexact)

if(NOT LIBRARIES)
    message(FATAL_ERROR "There is no library to check.")
endif()
execute_process(COMMAND ${NM} --undefined-only --print-file-name ${LIBRARIES}
    OUTPUT_VARIABLE imports COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" imports "${imports}")
foreach(import IN LISTS imports)
    if(import MATCHES "^(.*): +U (__imp)?_*((${inexact})[fl]?)$")
        message(SEND_ERROR " ${CMAKE_MATCH_1} calls ${CMAKE_MATCH_3}")  # the space keeps CMake from wrapping the line
    endif()
endforeach()
