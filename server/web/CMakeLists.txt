hoprace_library(web http.c metrics.c page.c status_json.c USES services PACKAGES jansson libmicrohttpd)
hoprace_embed(web static/live.js static/style.css)
