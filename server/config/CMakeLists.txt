hoprace_library(config levels.c playlist.c settings.c settings_file.c settings_load.c variables.c web_settings.c
    USES hub ini_text level_file log)
