name: Test

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's Chromium and Firefox, which Ubuntu has only as snaps.
    container: node:22-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Let git read a checkout that another user made
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
      - name: Keep the compilers between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/tanklab
          key: debian-toolchain-${{ hashFiles('web/build/install.mjs', '.ci/run') }}-${{ hashFiles('web/java/**') }}
          restore-keys: debian-toolchain-${{ hashFiles('web/build/install.mjs', '.ci/run') }}-
      - run: bash .ci/run
