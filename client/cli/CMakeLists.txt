hoprace_program(hoprace-cli
    atlas_inspect.c
    admin.c
    bot.c
    bot_player.c
    command.c
    facts.c
    inputs_file.c
    level_convert.c
    level_generate.c
    level_inspect.c
    level_picture.c
    level_preview.c
    level_solve.c
    main.c
    outcome_line.c
    replay_verify.c
    sim.c
    status.c
    USES
    client_net
    atlas
    generate
    level_load
    pilot
    replay
    PACKAGES jansson
    COMPONENT server)
