name: Run the oracle with a fresh seed

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  oracle:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: To repeat a failure, run `make oracle SEED=N` with this run's number
        run: make oracle SEED="$GITHUB_RUN_ID"
