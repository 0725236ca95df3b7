name: CI
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, system: linux, test: .ci/run }
          - { runner: windows-latest, system: windows, test: cargo test --locked --workspace }
          - { runner: macos-latest, system: macos, test: cargo test --locked --workspace }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - run: ${{ matrix.test }}
      - run: cargo build --locked --release --workspace
      - run: mkdir -p players/${{ matrix.system }} && cp target/release/talus-player${{ matrix.system == 'windows' && '.exe' || '' }} players/${{ matrix.system }}
      - if: matrix.system == 'linux'
        run: ./dev web && cp -R target/release/players/web players
      - uses: actions/upload-artifact@v4
        with: { name: "player-${{ matrix.system }}", path: players }

  # Each archive gets all the players, so that any host exports to any system.
  package:
    needs: test
    strategy:
      matrix:
        runner: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal ${{ runner.os == 'Linux' && '--target wasm32-unknown-unknown' || '' }}
      - uses: actions/download-artifact@v4
        with: { pattern: player-*, path: target/players, merge-multiple: true }
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with: { name: "talus-${{ matrix.runner }}", path: target/package/*.tar.gz }
