# From the top of the source, beside your .env:
#   docker compose --env-file .env -f deploy/compose.yaml up -d
# Add --profile web before "up" for the live board, with WEB_URL set in .env.
name: mancala

services:
  bot:
    build: ..
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: ../.env
    environment:
      DATABASE_PATH: /data/mancala.db
      BACKUP_DIR: /backups
      WEB_ADDR: ${WEB_URL:+0.0.0.0:8644}
    volumes:
      - data:/data
      - backups:/backups

  caddy:
    # From 2.11, Caddy passes on the sockets that an iPhone opens over HTTP/3.
    image: caddy:2.11
    profiles: [web]
    restart: unless-stopped
    command: ["caddy", "reverse-proxy", "--from", "${WEB_URL:-}", "--to", "bot:8644"]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  data:
  backups:
  certificates:
