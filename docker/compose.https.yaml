# Adds the browser game, behind Caddy for HTTPS. Point a name at this machine, then in this folder:
#   DOMAIN=race.example.net docker compose -f compose.yaml -f compose.https.yaml up --detach
services:
  server:
    environment:
      - HOPRACE_WEB=0.0.0.0:7460
      - HOPRACE_PUBLIC_URL=https://${DOMAIN:?set DOMAIN to the name that players will open}/
      # Caddy's address, and no other: whoever is trusted can claim to be anyone.
      - HOPRACE_TRUSTED_PROXY=${PROXY_NETWORK:-10.74.60}.100

  caddy:
    image: ${CADDY_IMAGE:-caddy:2}
    command: ["caddy", "reverse-proxy", "--from", "${DOMAIN}", "--to", "server:7460"]
    depends_on: [server]
    ports:
      - "${PUBLISH_HTTP:-80}:80/tcp" # For the certificate, and to send visitors on to HTTPS.
      - "${PUBLISH_HTTPS:-443}:443/tcp"
    networks:
      default:
        ipv4_address: ${PROXY_NETWORK:-10.74.60}.100
    volumes:
      - caddy-data:/data
    restart: unless-stopped
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging:
      options:
        max-size: 10m
        max-file: "3"

networks:
  default:
    ipam:
      config:
        - subnet: ${PROXY_NETWORK:-10.74.60}.0/24

volumes:
  caddy-data:
