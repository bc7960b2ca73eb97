#!/bin/sh
# Runs mancala, and pauses before reporting that the bot has failed.
#
# Docker restarts a container at least once a minute, and Discord resets the token after 1,000 connections
# in a day. With this pause a crash loop makes at most 720.

# Flags may come before the subcommand, and each setting's flag takes a value.
subcommand() {
    while [ "$#" -gt 0 ]; do
        case $1 in
            -h | --help | -V | --version) break ;;
            --*=*) ;;
            --*) [ "$#" -gt 1 ] && shift ;;
            *) break ;;
        esac
        shift
    done
    echo "${1:-run}"
}

if [ "$(subcommand "$@")" != run ]; then
    exec mancala "$@"
fi

# SQLite keeps the latest moves in a second file, which would be lost with the container.
database=${DATABASE_PATH:-mancala.db}
if [ -f "$database" ] && mountpoint -q "$database"; then
    echo "$database is mounted alone, so the latest moves would be lost with the container. Mount its folder instead." >&2
    exit 1
fi

stopping=
trap 'stopping=yes; kill -TERM "$child" 2>/dev/null' TERM INT

mancala "$@" &
child=$!
wait "$child"
status=$?
if [ -n "$stopping" ]; then
    # The signal cut the first wait short; the bot is still finishing its work.
    wait "$child"
    exit
fi

if [ "$status" -ne 0 ]; then
    echo "mancala failed. Waiting 120 seconds before it can be restarted." >&2
    sleep 120 &
    child=$!
    wait "$child"
fi
exit "$status"
