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
          # Built on an old release, so that they run on any newer one.
          - { name: linux, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { name: raspberry-pi-64, runner: ubuntu-22.04, target: aarch64-unknown-linux-gnu, gcc: aarch64-linux-gnu }
          - { name: raspberry-pi-32, runner: ubuntu-22.04, target: armv7-unknown-linux-gnueabihf, gcc: arm-linux-gnueabihf }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - name: Install a cross compiler
        if: matrix.gcc
        env:
          GCC: ${{ matrix.gcc }}
        run: |
          sudo apt-get update && sudo apt-get install -y "gcc-$GCC"
          echo "CARGO_TARGET_$(tr 'a-z-' 'A-Z_' <<<"$TARGET")_LINKER=$GCC-gcc" >>"$GITHUB_ENV"
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --release --locked --target "$TARGET"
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
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./human-stratego-*
