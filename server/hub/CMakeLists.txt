hoprace_library(hub
    capacity.c chat.c cup.c cycle.c delivery.c door.c finish.c handshakes.c hub.c mail.c needs.c oversight.c
    player.c race.c requests.c room.c room_view.c sight.c stages.c start.c uploads.c agenda.c attack.c crown.c
    evening.c host_commands.c tally.c teams.c vote.c
    USES protocol generate pilot PACKAGES libsodium)
