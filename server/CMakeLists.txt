add_subdirectory(race)
add_subdirectory(net)
add_subdirectory(store)
