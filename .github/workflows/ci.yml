name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu offers Chromium only as a snap.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to another user than the container's, and some tests run git in it.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
