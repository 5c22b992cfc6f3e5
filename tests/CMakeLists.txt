# Every folder with a CMakeLists.txt declares its own tests; those under unit/app need the game.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt unit/*/CMakeLists.txt unit/app/*/CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    if(HOPRACE_GAME OR NOT folder MATCHES "/unit/app(/|$)")
        add_subdirectory(${folder})
    endif()
endforeach()
