# Machines for the tests. The context is a folder that holds the .deb packages and the relay.
ARG BASE_IMAGE=debian:bookworm-slim

FROM ${BASE_IMAGE} AS clean
ENV DEBIAN_FRONTEND=noninteractive
RUN apt-get update -qq

# This needs no context, so it is built while the programs compile.
FROM clean AS desktop
RUN apt-get install -y -qq --no-install-recommends caddy nftables xvfb xdotool >/dev/null

FROM clean AS host
COPY packages/hoprace-server_*.deb /packages/
RUN apt-get install -y -qq --no-install-recommends /packages/*.deb >/dev/null

FROM desktop AS player
COPY packages/*.deb /packages/
RUN apt-get install -y -qq --no-install-recommends /packages/*.deb >/dev/null
COPY hoprace-relay /usr/local/bin/
