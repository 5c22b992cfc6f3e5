hoprace_library(web daemon.c deadlines.c forwarded.c game_files.c game_site.c invitation.c metrics.c page.c
    records_reader.c reply.c sites.c status_json.c status_site.c
    USES config services
    PACKAGES jansson libmicrohttpd libqrencode)
hoprace_embed(web static/live.js static/style.css)
