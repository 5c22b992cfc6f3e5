hoprace_library(log log.c USES hub os PACKAGES jansson)
