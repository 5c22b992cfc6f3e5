# What a Windows program carries inside it: the icon, its version, and the manifest that makes its text UTF-8.
enable_language(CXX RC) # HarfBuzz is C++.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wno-format>) # MinGW checks by Microsoft's printf, but links its own.

set(HOPRACE_ICON ${PROJECT_BINARY_DIR}/hoprace.ico)
foreach(size IN ITEMS 16 32 48 256)
    list(APPEND pictures ${PROJECT_BINARY_DIR}/icon-${size}.png)
    execute_process(COMMAND rsvg-convert --width ${size} --output ${PROJECT_BINARY_DIR}/icon-${size}.png
        ${PROJECT_SOURCE_DIR}/client/assets/art/icon.svg COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool --create --output ${HOPRACE_ICON} ${pictures} COMMAND_ERROR_IS_FATAL ANY)

function(hoprace_windows_program name component)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${name}.rc @ONLY)
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
    if(component STREQUAL game)
        set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON) # It opens no console.
    endif()
endfunction()
