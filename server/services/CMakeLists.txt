hoprace_library(services overview.c services.c USES listen store)
