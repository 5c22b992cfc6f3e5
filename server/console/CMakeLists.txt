hoprace_library(console commands.c console.c moderation.c reload.c reports.c target.c USES config services)
