name: Newest releases

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # This job runs releases that nobody here has read, so it has no right to publish.
  judge:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/toolchains
      - run: make latest
      - name: Say what changed
        run: |
          sed 's/^/    /' build/latest/changes.txt >> "$GITHUB_STEP_SUMMARY"
          mkdir build/site
          cp build/latest/index.html build/latest/*.txt build/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    needs: judge
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
