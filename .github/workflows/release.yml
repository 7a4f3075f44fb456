# Publishes an SD card image for a tag such as v3.0.0, or on request from the Actions tab.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: write

env:
  TAG: ${{ github.ref_type == 'tag' && github.ref_name || format('build-{0}', github.run_number) }}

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

  # QEMU may fail where a Pi would not, so this job only reports.
  boot:
    needs: release
    continue-on-error: true
    runs-on: ubuntu-24.04
    container: debian:trixie # for QEMU 10
    timeout-minutes: 45
    env:
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates gh qemu-system-arm device-tree-compiler fdisk mtools xz-utils python3-pip
      - run: gh release download "$TAG" --pattern '*.img.xz'
        env:
          GH_TOKEN: ${{ github.token }}
      - run: tests/vm/pi/photograph ./*.img.xz dist/boot
      - run: gh release upload "$TAG" dist/boot/*
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
