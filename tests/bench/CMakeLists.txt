hoprace_program(balance_bench balance_bench.c USES trial)
if(HOPRACE_GAME)
    hoprace_program(frame_bench frame_bench.c USES view_rig)
endif()
