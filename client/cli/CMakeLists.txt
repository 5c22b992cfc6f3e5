hoprace_program(hoprace-cli
    atlas_inspect.c
    admin.c
    command.c
    facts.c
    inputs_file.c
    level_convert.c
    level_inspect.c
    main.c
    outcome_line.c
    replay_verify.c
    sim.c
    USES
    atlas
    level_load
    replay
    PACKAGES jansson
    COMPONENT server)
