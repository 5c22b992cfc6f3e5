hoprace_library(simulated_net net.c party_links.c scenario.c tap.c USES hub seal session PACKAGES cmocka)
foreach(name attack evening host bounds cheating delivery fairness feel generator joining mail outage rejoin rooms sealing seat uploads language sight)
    hoprace_test(${name}_test USES simulated_net)
endforeach()

hoprace_test(folding_test USES simulated_net)
target_link_options(folding_test PRIVATE LINKER:--wrap=utf8proc_NFKC_Casefold)
