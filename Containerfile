# The Noughts server. docs/hosting.md says how to run it.

FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

FROM docker.io/library/debian:bookworm-slim
# The certificates are for a PostgreSQL server that uses TLS.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner 65532 --group 65532 /data
COPY --from=build /installed/bin/noughts /usr/local/bin/noughts
USER 65532:65532
ENV NOUGHTS_DATA=/data NOUGHTS_LISTEN=0.0.0.0:3000
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["noughts", "serve"]
