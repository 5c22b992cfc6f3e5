# Hosts a server. In this folder: docker compose up --detach
# For another port: HOPRACE_PUBLISH=7500 docker compose up --detach
services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        BASE_IMAGE: ${BASE_IMAGE:-debian:bookworm-slim}
    ports:
      - "${HOPRACE_PUBLISH:-7460}:7460/udp"
    volumes:
      - hoprace-data:/data
    # Every flag of hoprace-server is also a variable. These take their values from your shell or from .env.
    environment:
      - HOPRACE_NAME
      - HOPRACE_PASSWORD
      - HOPRACE_PASSWORD_FILE
      - HOPRACE_BOTS
    # The server takes up to 30 s to save when the disk is slow, and Compose would kill it after 10.
    stop_grace_period: 40s
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  hoprace-data:
