name: Check
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.100 --profile default && rustup default 1.100
      - uses: Swatinem/rust-cache@v2
      - name: Lints and every test, with a real window
        if: runner.os == 'Linux'
        run: scripts/check
      - name: The tests that need no window
        if: runner.os != 'Linux'
        run: cargo test --locked
      - run: cargo build --locked --release
      - uses: actions/upload-artifact@v4
        with:
          name: orogen-${{ runner.os }}
          path: target/release/orogen${{ runner.os == 'Windows' && '.exe' || '' }}
