name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian, whose Chromium the browser tests use. Ubuntu's is a snap.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

  binary:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # Built on the image's own Debian, so that the binary needs no newer glibc than it has.
          - { runner: ubuntu-24.04, name: linux-amd64, container: "rust:1.95-bookworm" }
          - { runner: ubuntu-24.04-arm, name: linux-arm64, container: "rust:1.95-bookworm" }
          - { runner: macos-latest, name: macos-arm64 }
          # Linked statically, so that it needs no VCRUNTIME140.dll.
          - { runner: windows-latest, name: windows-amd64,  flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: deploy/archive.sh ${{ matrix.name }}
      - name: Check the version against the tag
        run: '[ "v$(target/release/mancala --version | cut -d " " -f 2 | tr -d "\r")" = "$GITHUB_REF_NAME" ]'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: "*.tar.gz"

  release:
    needs: binary
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum -- *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes -- *.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  image:
    needs: binary
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          pattern: linux-*
          merge-multiple: true
      - uses: docker/setup-qemu-action@v4
      - uses: docker/setup-buildx-action@v4
      - name: Build from the Linux binaries, and push
        env:
          TOKEN: ${{ github.token }}
        run: |
          for archive in mancala-linux-*.tar.gz; do tar -xzf "$archive"; done
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          docker buildx build . --push --platform linux/amd64,linux/arm64 --file deploy/release.Dockerfile \
            --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest"
