# Finds nlohmann_json, as the target nlohmann_json::nlohmann_json.
if(CMAKE_CROSSCOMPILING)
    # It is only headers, so the host's will do. They are copied, to keep the host's C library off the include path.
    find_path(LEDGE_JSON_HEADERS nlohmann/json.hpp PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH
        REQUIRED DOC "The folder that holds nlohmann/json.hpp")
    file(COPY ${LEDGE_JSON_HEADERS}/nlohmann DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/json)
    if(NOT TARGET nlohmann_json::nlohmann_json)
        add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
        target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/json)
    endif()
else()
    find_package(nlohmann_json 3.11 REQUIRED)
endif()
