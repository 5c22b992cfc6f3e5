hoprace_library(services overview.c services.c upload_checks.c USES listen store)
