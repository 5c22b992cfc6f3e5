hoprace_library(protocol
    endpoint.c evening.c identity.c joining.c lobby.c mail_batch.c message.c phrases.c racing.c records.c
    results.c snapshot.c status.c transfer.c upload.c
    USES language race PACKAGES libsodium)
add_subdirectory(link)
add_subdirectory(seal)
