hoprace_program(hoprace-cli
    command.c
    inputs_file.c
    main.c
    outcome_line.c
    replay_verify.c
    sim.c
    USES
    level_load
    replay
    PACKAGES jansson
    COMPONENT server)
