FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --user-group mancala && install -d -o mancala -g mancala -m 700 /data /backups
COPY --from=build /src/target/release/mancala /usr/local/bin/
COPY deploy/docker-entrypoint.sh /usr/local/bin/
# A clone made on Windows has no bit that marks the script as a program.
RUN chmod 755 /usr/local/bin/docker-entrypoint.sh
USER mancala
WORKDIR /data
VOLUME /data
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["run"]
