name: Test
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest # comes with Chrome and chromedriver
    timeout-minutes: 70 # .ci/run allows the notebooks 40, after the wheel and the linters
    env:
      PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: | # the wheel is checked on the first; the last is the default
            3.15
            3.14
      - uses: actions/setup-node@v4 # for scripts/lint-assets
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v2 # scripts/docs uses it to fetch Quarto and lychee
      - uses: actions/cache@v4
        with:
          path: ~/.cache/huggingface
          key: models-${{ hashFiles('settings.ini') }}
      - run: .ci/run
