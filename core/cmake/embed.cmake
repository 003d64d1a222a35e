# ledge_embed(<target> <file> <name>) lets the target's sources include "<name>", the file's text as a string literal.
function(ledge_embed target file name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    file(CONFIGURE OUTPUT ${folder}/${name} CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    target_include_directories(${target} PRIVATE ${folder})
endfunction()

# ledge_embed_materials(<target> <folder> <material>...) lets the target's sources include "built_in_materials.inc": an
# EmbeddedMaterial for each, with its name, the text of <material>.material.json and the bytes of <material>.png.
# LEDGE_NO_SHEETS leaves those bytes out.
function(ledge_embed_materials target folder)
    set(entries "")
    foreach(name IN LISTS ARGN)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
            ${folder}/${name}.material.json ${folder}/${name}.png)
        file(READ ${folder}/${name}.material.json text)
        file(READ ${folder}/${name}.png hex HEX)
        file(SIZE ${folder}/${name}.png size)
        if(LEDGE_NO_SHEETS)
            set(hex "")
            set(size 0)
        endif()
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
        string(APPEND entries "EmbeddedMaterial{\"${name}\", R\"embedded(${text})embedded\", {\"${bytes}\", ${size}}},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/built_in_materials.inc CONTENT "@entries@" @ONLY)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

# ledge_embed_prefabs(<target> <folder>) lets the target's sources include "built_in_prefabs.inc": an EmbeddedPrefab for
# each <name>.prefab.json in the folder, with its source and its text.
function(ledge_embed_prefabs target folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.prefab.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(entries "")
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        file(READ ${file} text)
        string(APPEND entries "EmbeddedPrefab{\":${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/built_in_prefabs.inc CONTENT "@entries@" @ONLY)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
