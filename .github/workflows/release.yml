name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { name: macos-apple-silicon, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-intel, runner: macos-latest, target: x86_64-apple-darwin }
          # Static, so that they run whatever the system's C library.
          - { name: linux, runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { name: raspberry-pi-64, runner: ubuntu-24.04, target: aarch64-unknown-linux-musl }
          - { name: raspberry-pi-32, runner: ubuntu-24.04, target: armv7-unknown-linux-musleabihf }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # The same release as in the Dockerfile and Cargo.toml. rustup and cargo both read this variable.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      # .cargo/config.toml links Windows's C runtime statically.
      - name: Build
        if: runner.os != 'Linux'
        run: cargo build --release --locked --target "$TARGET"
      # Zig is the C compiler for SQLite, and has musl for all three processors.
      - name: Build with musl
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          export PATH=$RUNNER_TEMP/zig/bin:$PATH
          pip install cargo-zigbuild==0.24.1 ziglang==0.17.1
          cargo zigbuild --release --locked --target "$TARGET"
          file "target/$TARGET/release/human-stratego" | grep -E 'static(ally|-pie) linked'
      - name: Pack
        env:
          BINARY: human-stratego${{ matrix.suffix }}
          ARCHIVE: human-stratego-${{ matrix.name }}
        run: |
          mkdir packed
          cd "target/$TARGET/release"
          if [[ $BINARY == *.exe ]]; then
            7z a "../../../packed/$ARCHIVE.zip" "$BINARY"
          else
            tar -czf "../../../packed/$ARCHIVE.tar.gz" "$BINARY"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: packed
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: List the checksums
        run: sha256sum -- human-stratego-* >SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./human-stratego-* SHA256SUMS
