# Attaches the standalone apps and the wheel to a release. docs/desktop.md says what has been run.
name: Release

on:
  release:
    types: [published]
  workflow_dispatch: # builds them as the run's artifacts, and attaches nothing

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, program: dist/FreeCell/FreeCell.exe }
          - { system: macos-latest, program: dist/FreeCell.app/Contents/MacOS/FreeCell }
          # An app runs on no Linux older than the one that built it.
          - { system: ubuntu-22.04, program: dist/FreeCell/FreeCell }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install ".[app]"
      - run: python tools/build_app.py
      - name: Have the app solve a deal
        run: ${{ matrix.program }} solve 1 --json | grep '"solved"'
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ matrix.system }}
          path: dist/FreeCell-*
          if-no-files-found: error

  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist/*.whl
          if-no-files-found: error

  attach:
    if: github.event_name == 'release'
    needs: [app, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release upload --clobber "$GITHUB_REF_NAME" files/*
