name: Toolchains
description: The languages of the shipped libraries, at the versions that the baselines were recorded with.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v5
      with:
        python-version: "3.11"
    - uses: actions/setup-node@v4
      with:
        node-version: "20"
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache: false
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: "17"
    - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      shell: bash
