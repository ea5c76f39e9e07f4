# On a tag such as v1.0.0: a release with downloads for three systems, and the page on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    # The program runs wherever the C library is as new as this system's.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - run: scripts/package
        env:
          # The page offers Invite only if this variable of the repository names a server.
          SERVER: ${{ vars.SERVER }}
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes downloads/*
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  others:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: tic-tac-toe
          include: site,README.md,LICENSE-MIT,LICENSE-APACHE
          leading-dir: true
          locked: true
          token: ${{ github.token }}

  page:
    needs: linux
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
