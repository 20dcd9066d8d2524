FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /built

FROM docker.io/library/debian:bookworm-slim
# The certificates are for reaching PostgreSQL and a webhook's receiver over TLS.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 fupan \
 && install --directory --owner fupan --mode 700 /data
COPY --from=build /built/bin/fupan /usr/local/bin/fupan

USER 10001
WORKDIR /data
VOLUME /data
ENV FUPAN_LISTEN=0.0.0.0:8080 FUPAN_DATABASE=/data/fupan.db
EXPOSE 8080
ENTRYPOINT ["fupan"]
CMD ["serve"]
