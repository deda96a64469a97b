name: Tests

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchains
      - run: .ci/run

  matrix:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchains
      - run: make matrix
      - name: List the failures on new cases
        if: ${{ !cancelled() }}
        run: |
          if [ -s build/new-failures.txt ]; then
            printf '## For a maintainer to read\n\nShipped libraries fail these new or changed cases.\n\n'
            sed 's/^/    /' build/new-failures.txt
          fi >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: matrix
          path: build/matrix.html
