# The server with its web build. See docs/server.md.

FROM rust:1.95-bookworm AS build
WORKDIR /game
COPY . .
RUN scripts/web
RUN cargo build --release --locked --no-default-features --features nats

FROM debian:bookworm-slim
# The certificates are for a NATS that is behind TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /game/target/release/tic-tac-toe /usr/local/bin/
COPY --from=build /game/dist /site
RUN useradd --system --uid 10001 game && install -d -o game /data
USER game
# Not --data, so that --nats can be added to the command.
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["tic-tac-toe", "serve", "--listen", "0.0.0.0:8080", "--site", "/site"]
