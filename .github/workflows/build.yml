name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that is still supported here, so that the program runs on older systems too.
          - {name: linux, os: ubuntu-24.04, command: dist, files: dist/*.tar.gz}
          - {name: windows, os: windows-latest, command: dist, files: dist/*.zip}
          - {name: macos, os: macos-latest, command: dist --target universal-apple-darwin, files: dist/*.tar.gz}
          - {name: web, os: ubuntu-24.04, command: web, files: dist/web}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup default stable && rustup update stable
      - name: Install system packages
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev-dev
      - name: Add both kinds of Mac
        if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.name }}
      - name: Build
        run: cargo xtask ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: castle-defense-${{ matrix.name }}
          path: ${{ matrix.files }}
          if-no-files-found: error
