# Programs find their assets at ../share/hoprace, in the build tree as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/hoprace SYMBOLIC)
install(DIRECTORY assets/levels DESTINATION share/hoprace COMPONENT server)

add_subdirectory(atlas)

add_subdirectory(session)
add_subdirectory(net)
add_subdirectory(cli)

if(HOPRACE_GAME)
    add_subdirectory(app)
    install(DIRECTORY assets/ DESTINATION share/hoprace COMPONENT game PATTERN levels EXCLUDE)
endif()
