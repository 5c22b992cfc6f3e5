hoprace_library(config ini_file.c levels.c settings.c settings_load.c USES level_file listen PACKAGES inih)
