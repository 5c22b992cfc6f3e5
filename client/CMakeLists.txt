install(DIRECTORY assets/levels DESTINATION share/hoprace COMPONENT server)

add_subdirectory(session)
add_subdirectory(net)
add_subdirectory(cli)

if(HOPRACE_GAME)
    foreach(folder IN ITEMS platform sound controls draw view profile ui play screens)
        add_subdirectory(${folder})
    endforeach()
    hoprace_program(hoprace main.c USES screens COMPONENT game)
    add_dependencies(hoprace hoprace-server)
    install(DIRECTORY assets/ DESTINATION share/hoprace COMPONENT game PATTERN levels EXCLUDE)
endif()
