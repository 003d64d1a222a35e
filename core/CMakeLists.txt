find_package(nlohmann_json 3.11 REQUIRED)
find_package(box2d 2.4 REQUIRED)

ledge_layer(geometry)

ledge_layer(fields USES geometry)
target_link_libraries(ledge_fields PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

ledge_layer(motion USES fields)

ledge_layer(level USES motion)

ledge_layer(sim USES level)
target_link_libraries(ledge_sim PRIVATE box2d::box2d)

# What only Ledge's own programs need.
if(LEDGE_PROGRAMS OR LEDGE_TESTS)
    find_package(Threads REQUIRED)
    find_package(pugixml REQUIRED)
    find_package(ZLIB REQUIRED)
    find_package(zstd REQUIRED)

    ledge_layer(analysis USES sim)
    target_link_libraries(ledge_analysis PUBLIC Threads::Threads)

    ledge_layer(formats USES sim)
    target_link_libraries(ledge_formats PRIVATE pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
endif()
