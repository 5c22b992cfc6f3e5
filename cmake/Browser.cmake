# Emscripten's wrappers take longer to start than Clang takes over most files, so only linking goes through them.
file(TOUCH ${PROJECT_BINARY_DIR}/empty.c)
execute_process(COMMAND ${CMAKE_C_COMPILER} -v -c empty.c WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    ERROR_VARIABLE shown COMMAND_ERROR_IS_FATAL ANY)
if(shown MATCHES "\"([^\"\n]*/)clang([^\"/]*)\" (-target [^\n]*) -v -c ")
    set(CMAKE_C_COMPILE_OBJECT
        "${CMAKE_MATCH_1}clang${CMAKE_MATCH_2} ${CMAKE_MATCH_3} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
    set(CMAKE_C_CREATE_STATIC_LIBRARY
        "<CMAKE_COMMAND> -E rm -f <TARGET>" "${CMAKE_MATCH_1}llvm-ar${CMAKE_MATCH_2} qcs <TARGET> <OBJECTS>")
endif()
