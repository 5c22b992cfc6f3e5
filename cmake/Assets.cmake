# Programs find their assets at ../share/hoprace, in the build tree as when installed.

set(HOPRACE_WEB_GAME ${PROJECT_SOURCE_DIR}/build/web/game CACHE PATH "The browser game, as `./run build web` makes it")

function(hoprace_link_assets folder)
    if(IS_SYMLINK ${folder})
        file(REMOVE ${folder}) # A build tree of release 1 linked the folder as a whole.
    endif()
    file(MAKE_DIRECTORY ${folder})
    file(GLOB assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/assets/*)
    foreach(asset IN LISTS assets)
        cmake_path(GET asset FILENAME name)
        file(CREATE_LINK ${asset} ${folder}/${name} SYMBOLIC)
    endforeach()
    file(CREATE_LINK ${HOPRACE_WEB_GAME} ${folder}/web SYMBOLIC)
endfunction()

hoprace_link_assets(${PROJECT_BINARY_DIR}/share/hoprace)
install(DIRECTORY ${HOPRACE_WEB_GAME}/ DESTINATION share/hoprace/web COMPONENT server OPTIONAL)
