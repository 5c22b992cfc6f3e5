# Compiler settings, and the helpers with which each folder declares its target.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(HOPRACE_VERSION="${PROJECT_VERSION}")
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H) # Unused, and most of the time that SDL.h takes to compile.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla)
if(HOPRACE_WERROR)
    add_compile_options(-Werror)
endif()
if(HOPRACE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

if(NOT HOPRACE_SOURCE_LIBRARIES)
    find_package(PkgConfig REQUIRED)
    include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
endif()

# hoprace_link(TARGET [TARGETS...] [PACKAGES...]): links our own targets and pkg-config packages.
function(hoprace_link target uses packages)
    target_link_libraries(${target} PUBLIC ${uses})
    foreach(package IN LISTS packages)
        if(NOT TARGET PkgConfig::${package})
            if(EMSCRIPTEN)
                continue() # A browser has no such library, and its game is built from targets that need none.
            endif()
            if(HOPRACE_SOURCE_LIBRARIES)
                message(FATAL_ERROR "${package} needs a recipe in cmake/libraries, and a place in this preset")
            endif()
            hoprace_find(${package})
        endif()
        target_link_libraries(${target} PUBLIC PkgConfig::${package})
    endforeach()
endfunction()

# hoprace_library(NAME SOURCES... [USES targets...] [PACKAGES pkg-config names...])
function(hoprace_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PACKAGES")
    add_library(${name} STATIC ${arg_UNPARSED_ARGUMENTS})
    hoprace_link(${name} "${arg_USES}" "${arg_PACKAGES}")
endfunction()

# hoprace_program(NAME SOURCES... [USES ...] [PACKAGES ...] [COMPONENT name]): installed if it has a component.
function(hoprace_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "COMPONENT" "USES;PACKAGES")
    add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
    hoprace_link(${name} "${arg_USES}" "${arg_PACKAGES}")
    if(arg_COMPONENT)
        install(TARGETS ${name} COMPONENT ${arg_COMPONENT})
    endif()
endfunction()

# hoprace_test(NAME [MORE SOURCES...] [USES ...] [PACKAGES ...]): a cmocka program from NAME.c, run from the root.
function(hoprace_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PACKAGES")
    hoprace_program(${name} ${name}.c ${arg_UNPARSED_ARGUMENTS} USES ${arg_USES} PACKAGES cmocka ${arg_PACKAGES})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# hoprace_javascript(TARGET FILES...): Emscripten libraries that define functions which TARGET's C declares.
function(hoprace_javascript target)
    foreach(file IN LISTS ARGN)
        target_link_options(${target} PUBLIC "SHELL:--js-library \"${CMAKE_CURRENT_SOURCE_DIR}/${file}\"")
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    endforeach()
endfunction()
