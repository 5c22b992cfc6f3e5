hoprace_library(console commands.c console.c moderation.c reload.c reports.c target.c uploads.c USES config services)
