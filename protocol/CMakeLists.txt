hoprace_library(protocol
    endpoint.c evening.c identity.c joining.c lobby.c mail_batch.c message.c phrases.c racing.c records.c
    results.c snapshot.c status.c transfer.c upload.c
    USES language race PACKAGES libsodium)
if(WIN32)
    target_include_directories(protocol PRIVATE ${PROJECT_SOURCE_DIR}/shared/os/windows/include)
    target_link_libraries(protocol PUBLIC ws2_32)
endif()
add_subdirectory(link)
add_subdirectory(seal)
