# The dedicated server: its two programs, their libraries and the browser game, with no shell and no SDL.
# From the top of the checkout: docker build -f docker/Dockerfile -t hoprace-server .
ARG BASE_IMAGE=debian:bookworm-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /source
COPY scripts/install-packages scripts/packages.txt scripts/
RUN scripts/install-packages build
COPY . .
# A browser game from `./run build web` is taken as it is, unless its sources have changed since.
RUN page=build/web/game/index.html \
    && if [ ! -f $page ] || find client cmake protocol server/hub shared -type f -newer $page | grep -q .; then \
        rm -rf build && scripts/install-packages web && scripts/build-web; fi
RUN cmake -B /build -G Ninja -DCMAKE_C_FLAGS_RELEASE=-O2 -DHOPRACE_GAME=OFF \
    && cmake --build /build \
    && cmake --install /build --component server --prefix /image/usr --strip \
    && install -D -m 644 LICENSE /image/usr/share/doc/hoprace-server/copyright \
    && ldd /image/usr/bin/* | grep -o '/[^ ]*\.so[^ ]*' | sort -u | xargs cp --dereference --parents -t /image \
    && echo 'hoprace:x:7460:7460::/data:/nonexistent' | install -D -m 644 /dev/stdin /image/etc/passwd \
    && chmod -R a+rX /image \
    && mkdir /data

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=7460:7460 /data /data
ENV HOPRACE_DATA=/data
USER 7460:7460
WORKDIR /data
VOLUME /data
EXPOSE 7460/udp 7460/tcp
# To host on another port, publish it as NEW:7460/udp, so that this check still finds the server.
HEALTHCHECK --interval=10s --timeout=8s CMD ["hoprace-cli", "status", "127.0.0.1"]
ENTRYPOINT ["hoprace-server"]
