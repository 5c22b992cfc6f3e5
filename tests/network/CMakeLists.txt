hoprace_library(simulated_net net.c scenario.c USES hub session PACKAGES cmocka)
foreach(name cheating fairness feel joining outage rejoin rooms)
    hoprace_test(${name}_test USES simulated_net)
endforeach()
