hoprace_library(scene actor.c playback.c scene.c USES protocol m)
hoprace_library(session
    connection.c documents.c exchange.c live_race.c mailbox.c
    meter.c prediction.c race_clock.c requests.c rival.c session.c uploads.c
    USES scene PACKAGES libsodium)
