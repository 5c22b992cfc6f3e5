hoprace_library(shell app.c events.c options.c report.c screenshot.c window.c
    USES sound client_net profile ui view PACKAGES SDL2_image)
