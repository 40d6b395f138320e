# First record your provider with `wireproof record` and commit its cassettes: they are the nightly run's baseline.
# Then copy this file to .github/workflows/wireproof.yml, and set:
#   PROVIDER, below                        the profile to check
#   the variable WIREPROOF_REQUIREMENT     where pip finds wireproof, which is not on PyPI: git+URL@COMMIT, or a wheel
#   the secret PROVIDER_API_KEY            for the nightly run only
name: wireproof

on:
  push:
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  PROVIDER: spark
  WIREPROOF_REQUIREMENT: ${{ vars.WIREPROOF_REQUIREMENT }}

jobs:
  replay:
    if: github.event_name == 'push' || github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install "${WIREPROOF_REQUIREMENT:?set this repository variable}"
      - name: Replay the cassettes
        run: wireproof report --provider "$PROVIDER" --out wireproof-report
      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: cat wireproof-report/compatibility.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: replay-report
          path: wireproof-report

  live:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install "${WIREPROOF_REQUIREMENT:?set this repository variable}"
      # Status 1 means that a case failed. Whether that is news is for the diff to say.
      - name: Replay the cassettes as the baseline
        run: wireproof check --provider "$PROVIDER" --json baseline.json || [ $? -eq 1 ]
      - name: Check the live endpoint
        env:
          PROVIDER_API_KEY: ${{ secrets.PROVIDER_API_KEY }}
        run: >-
          wireproof check --live --provider "$PROVIDER" --api-key-env PROVIDER_API_KEY
          --repeat 3 --json live.json || [ $? -eq 1 ]
      - name: Fail on a regression
        run: wireproof diff baseline.json live.json --markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Write the report
        if: ${{ !cancelled() }}
        run: wireproof report live.json --out wireproof-report
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: live-report
          path: wireproof-report
