#!/usr/bin/env bash
# Builds the release archive for this machine: deploy/archive.sh linux-amd64 makes mancala-linux-amd64.tar.gz.
set -euo pipefail
name=mancala-${1:?give the platform, such as linux-amd64}
destination=$PWD
cd "$(dirname "$0")/.."

cargo build --release --locked
program=${CARGO_TARGET_DIR:-target}/release/mancala
[ -f "$program.exe" ] && program=$program.exe

staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
folder=$staging/$name
mkdir -p "$folder/licences"
cp -R "$program" .env.example README.md CHANGELOG.md LICENSE docs deploy/mancala.service "$folder"
cp crates/render/assets/font/OFL.txt assets/zones/UNICODE-LICENSE.txt assets/web/vendor/lit-html.LICENSE "$folder/licences"

{
    echo "Run ./mancala in this folder. It asks for a token, and prints the link that invites the bot."
    echo "Run ./mancala web to play in a browser, with no token. The manual starts at docs/setup.md."
    if [ "$(uname)" = Linux ]; then
        glibc=$(objdump -T "$program" | grep -v ' w ' | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
        echo "The program needs glibc ${glibc#GLIBC_} or later."
    fi
} | tee "$folder/START.txt"

# A move is played away from the checkout, to show that the program needs no other file.
(cd "$staging" && echo c | LANG=en LC_ALL=en LANGUAGE=en "$name/$(basename "$program")" play | grep 'free turn')
tar -C "$staging" -czf - "$name" > "$destination/$name.tar.gz"
echo "$destination/$name.tar.gz"
