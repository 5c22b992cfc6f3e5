hoprace_library(web deadlines.c http.c metrics.c page.c records_reader.c status_json.c
    USES services
    PACKAGES jansson libmicrohttpd)
hoprace_embed(web static/live.js static/style.css)
