name: Docs
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  docs:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - uses: mamba-org/setup-micromamba@v2 # scripts/docs uses it to fetch Quarto and lychee
      - run: scripts/setup '.[dev]' && scripts/docs
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _docs
      - id: deploy
        uses: actions/deploy-pages@v4
