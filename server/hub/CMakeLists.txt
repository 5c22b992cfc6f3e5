hoprace_library(hub
    cup.c door.c handshakes.c hub.c oversight.c player.c race.c requests.c room.c cycle.c stages.c
    USES protocol generate pilot PACKAGES libsodium)
