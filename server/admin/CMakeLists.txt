hoprace_library(admin
    commands.c console.c moderation.c reports.c
    ini_file.c levels.c reload.c settings.c settings_load.c
    http.c metrics.c page.c status_json.c
    log.c output.c overview.c services.c upnp.c
    USES level_load server_net store
    PACKAGES inih jansson libmicrohttpd miniupnpc)
hoprace_embed(admin web/live.js web/style.css)
