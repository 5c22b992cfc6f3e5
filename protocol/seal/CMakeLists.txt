hoprace_library(seal envelope.c noise.c sealer.c USES protocol)
hoprace_library(key_file key_file.c USES os protocol)
