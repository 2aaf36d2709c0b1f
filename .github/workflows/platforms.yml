name: Test on other platforms

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -r requirements/app.txt -r requirements/test.txt -e .
      - name: Kernels, golden files, verdicts, models and the servers
        run: >-
          pytest -n 2 tests/ops tests/test_stored.py tests/test_compare.py tests/test_csv.py
          tests/test_verdicts.py tests/test_models.py tests/test_logs.py tests/test_serve.py
