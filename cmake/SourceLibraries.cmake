# For a target that the distribution has no libraries for, they are compiled from its source packages.
# A preset lists them by pkg-config name in HOPRACE_SOURCE_LIBRARIES, and cmake/libraries/NAME.cmake is the recipe.

set(HOPRACE_SOURCES ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Where source packages are unpacked")

# hoprace_source(PACKAGE LICENCE): sets `source` to the unpacked package, and notes the file that holds its licence.
macro(hoprace_source package licence)
    set(source ${HOPRACE_SOURCES}/${package})
    set_property(GLOBAL APPEND PROPERTY HOPRACE_LICENCES ${source}/${licence})
endmacro()

# hoprace_recipe(NAME SOURCES globs... [EXCLUDE regex] HEADERS folders... [DEFINES ...] [USES ...])
# Paths are relative to `source`. Headers that the recipe writes to `generated` are found too.
function(hoprace_recipe name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "SOURCES;HEADERS;DEFINES;USES")
    list(TRANSFORM arg_SOURCES PREPEND ${source}/)
    list(TRANSFORM arg_HEADERS PREPEND ${source}/)
    file(GLOB files ${arg_SOURCES})
    if(arg_EXCLUDE)
        list(FILTER files EXCLUDE REGEX "(${arg_EXCLUDE})[^/]*$")
    endif()
    add_library(source_${name} STATIC EXCLUDE_FROM_ALL ${files})
    target_include_directories(source_${name} SYSTEM PUBLIC ${generated} ${arg_HEADERS})
    target_compile_definitions(source_${name} PRIVATE ${arg_DEFINES})
    target_compile_options(source_${name} PRIVATE -w)
    target_link_libraries(source_${name} PUBLIC ${arg_USES})
    add_library(PkgConfig::${name} ALIAS source_${name})
endfunction()

function(hoprace_add_source_libraries)
    list(TRANSFORM ARGN REPLACE ".+" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/libraries/\\0.cmake" OUTPUT_VARIABLE recipes)
    # All are fetched in one go, since reading the archive's index takes longer than any of them.
    foreach(recipe IN LISTS recipes)
        file(STRINGS ${recipe} call REGEX "^hoprace_source\\(")
        string(REGEX REPLACE "^[^(]+\\(([^ ]+) .*" "\\1" package "${call}")
        list(APPEND packages ${package})
    endforeach()
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch-sources ${HOPRACE_SOURCES} ${packages}
        COMMAND_ERROR_IS_FATAL ANY)
    set(generated ${PROJECT_BINARY_DIR}/generated)
    foreach(recipe IN LISTS recipes)
        include(${recipe})
    endforeach()
    get_property(licences GLOBAL PROPERTY HOPRACE_LICENCES)
    list(JOIN licences "\n" licences)
    file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${licences}\n")
endfunction()

if(HOPRACE_SOURCE_LIBRARIES)
    hoprace_add_source_libraries(${HOPRACE_SOURCE_LIBRARIES})
endif()
