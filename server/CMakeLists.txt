add_subdirectory(race)
add_subdirectory(net)
add_subdirectory(store)
add_subdirectory(admin)

hoprace_program(hoprace-server main.c server.c USES admin COMPONENT server)
