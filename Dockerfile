FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --user-group mancala && install -d -o mancala -g mancala -m 700 /data
COPY --from=build /src/target/release/mancala /src/deploy/docker-entrypoint.sh /usr/local/bin/
USER mancala
WORKDIR /data
VOLUME /data
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["run"]
