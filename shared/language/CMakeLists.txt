hoprace_library(language language.c retell.c USES base)

find_program(MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB catalogues CONFIGURE_DEPENDS *.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM code)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${code}.mo)
    if(${catalogue} IS_NEWER_THAN ${compiled})
        # --check refuses a translation whose printf slots differ from the original's.
        execute_process(COMMAND ${MSGFMT} --check-format --no-hash --endianness=little -o ${compiled} ${catalogue}
            COMMAND_ERROR_IS_FATAL ANY)
    endif()
    hoprace_embed(language ${compiled})
endforeach()
