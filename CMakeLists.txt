cmake_minimum_required(VERSION 3.22)
project(hoprace VERSION 1.0.0 LANGUAGES C DESCRIPTION "A multiplayer race that ping does not decide")

option(HOPRACE_GAME "Build the SDL game; the server and hoprace-cli need no SDL" ON)
option(HOPRACE_TESTS "Build the tests and benchmarks" OFF)
option(HOPRACE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(HOPRACE_FUZZ "Link the targets in tests/fuzz with libFuzzer; needs clang" OFF)
option(HOPRACE_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Hoprace.cmake)
include(cmake/Embed.cmake)

add_subdirectory(shared)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)

if(HOPRACE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
