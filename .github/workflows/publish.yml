# Builds the offline page and puts it on GitHub Pages. docs/publishing.md says how to turn it on.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # the build takes SDL's sources from Debian
    steps:
      - uses: actions/checkout@v5
      - run: .ci/build-site site
      - name: Attach the site to this run, as a zip
        uses: actions/upload-artifact@v4
        with:
          name: freecell-site
          path: site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    if: github.event_name != 'release' # Pages takes no deployment from a tag
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: freecell-site
      - name: Attach the site to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          zip -qr freecell-site.zip .
          gh release upload --clobber "$GITHUB_REF_NAME" freecell-site.zip
