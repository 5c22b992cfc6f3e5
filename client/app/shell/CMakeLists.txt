hoprace_library(shell app.c events.c options.c report.c screenshot.c window.c
    USES audio client_net profile ui PACKAGES SDL2_image)
