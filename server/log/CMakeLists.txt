hoprace_library(log log.c output.c USES hub os PACKAGES jansson)
