target_sources(client_net PRIVATE dial.c)
hoprace_library(platform abilities.c bookmark.c report.c unavailable.c venue.c USES client_net hub)
hoprace_library(platform_sdl clipboard.c loop.c storage.c tilt.c typing.c window.c USES os PACKAGES sdl2)
hoprace_library(lettering lettering.c USES pixels)
hoprace_javascript(platform_sdl dropping.js lettering.js loop.js sharing.js socket.js start.js tilt.js typing.js window.js)

set(assets ${PROJECT_SOURCE_DIR}/client/assets)
file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${assets}/*)
set_property(TARGET platform_sdl APPEND PROPERTY INTERFACE_LINK_DEPENDS ${asset_files})
target_link_options(platform_sdl PUBLIC "SHELL:--embed-file \"${assets}@/assets\""
    -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sEXPORTED_FUNCTIONS=_main,_malloc,_free)

find_file(HOPRACE_FONT Quicksand-Bold.ttf PATHS /usr/share/fonts/truetype/quicksand NO_CMAKE_FIND_ROOT_PATH REQUIRED)
get_property(licences GLOBAL PROPERTY HOPRACE_LICENCES)
set(licences ${PROJECT_SOURCE_DIR}/LICENSE ${licences} /usr/share/doc/fonts-quicksand/copyright)
add_custom_command(OUTPUT licences.txt DEPENDS ${licences}
    COMMAND ${CMAKE_COMMAND} -E cat ${licences} >licences.txt)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
file(GLOB speakers CONFIGURE_DEPENDS *.js page/*.js ${PROJECT_BINARY_DIR}/shared/language/*.mo)
add_custom_command(OUTPUT words.js DEPENDS ${speakers} ${PROJECT_SOURCE_DIR}/scripts/page_words.py
    COMMAND python3 ${PROJECT_SOURCE_DIR}/scripts/page_words.py words.js ${speakers} VERBATIM)

set(files ${CMAKE_CURRENT_BINARY_DIR}/licences.txt ${HOPRACE_FONT} ${assets}/art/icon.svg
    ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/hoprace.wasm ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/hoprace.js
    ${CMAKE_CURRENT_BINARY_DIR}/words.js ${page}/page.css ${page}/loader.js ${page}/index.html)
set(inputs ${files})
list(FILTER inputs EXCLUDE REGEX "/hoprace\\.(wasm|js)$")
add_custom_command(OUTPUT ${HOPRACE_WEB_GAME}/index.html
    DEPENDS hoprace ${inputs} ${PROJECT_SOURCE_DIR}/scripts/pack_web.py
    COMMAND python3 ${PROJECT_SOURCE_DIR}/scripts/pack_web.py ${HOPRACE_WEB_GAME} ${files} VERBATIM)
add_custom_target(web_game DEPENDS ${HOPRACE_WEB_GAME}/index.html)
