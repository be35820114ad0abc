name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  test:
    uses: ./.github/workflows/test.yml
  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the package's version
        run: grep --line-regexp --fixed-strings "version = ${GITHUB_REF_NAME#v}" settings.ini
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - run: pip install build && python -m build
      - run: gh release create "$GITHUB_REF_NAME" dist/* --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
