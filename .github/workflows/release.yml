# Publishes a card's image for a tag such as v2.0.0, or on request from the Actions tab.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: sudo apt-get update && sudo apt-get install -y fdisk e2fsprogs mtools xz-utils python3-pip qemu-user-static
      - run: sudo systemd/release
      - run: gh release create "$TAG" dist/release/* --target "$GITHUB_SHA" --notes-file dist/release/BASE.txt
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || format('build-{0}', github.run_number) }}
