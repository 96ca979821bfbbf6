name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, whose Chromium is a plain package.
    container: node:20-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          # The release suite builds earlier commits.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: echo "LAMBDA_NODE=$(dirname "$(command -v node)")" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
