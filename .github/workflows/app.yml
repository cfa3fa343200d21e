name: Standalone app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An app built on an older Linux also runs on the newer ones.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python packaging/build_app.py
      - uses: actions/upload-artifact@v4
        with:
          name: Opoly-${{ runner.os }}
          path: dist/Opoly-*
          if-no-files-found: error
