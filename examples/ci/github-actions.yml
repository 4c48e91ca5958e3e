# Runs the suite in experiments/ on four machines, and passes only if the whole is a PASS.
# Copy it to .github/workflows/, and set the variables MISFIRE_REPOSITORY and MISFIRE_REF.
name: Misfire

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.MISFIRE_REPOSITORY }}
          ref: ${{ vars.MISFIRE_REF }}
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Build Misfire
        run: go build -o "$RUNNER_TEMP/bin/misfire" ./cmd/misfire
      - uses: actions/upload-artifact@v6
        with:
          name: misfire
          path: ${{ runner.temp }}/bin
          overwrite: true

  shard:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - &download-misfire
        uses: actions/download-artifact@v7
        with:
          name: misfire
          path: ${{ runner.temp }}/bin
      - &install-misfire
        name: Install Misfire
        run: |
          chmod +x "$RUNNER_TEMP/bin/misfire"
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      # Install your agent here.
      - name: Run the shard
        # Less than the job's limit, which leaves time for the upload.
        timeout-minutes: 300
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
          # Add the keys that your experiments name in passEnv or apiKeyEnv.
        run: |
          code=0
          misfire run experiments/... --shard "$SHARD/$SHARDS" --out "$RUNNER_TEMP/shards/$SHARD" || code=$?
          # Any verdict is a job well done, so that "Re-run failed jobs" cannot replace a FAIL.
          case $code in
            0 | 1 | 3) ;;
            *) exit "$code" ;;
          esac
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shards
          overwrite: true

  report:
    needs: shard
    # GitHub takes a skipped job for a passed check, so this one always runs.
    if: always()
    runs-on: ubuntu-latest
    steps:
      - *download-misfire
      - *install-misfire
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
          path: ${{ runner.temp }}/shards
      - name: Merge the shards
        run: |
          code=0
          misfire report "$RUNNER_TEMP"/shards/* --out "$RUNNER_TEMP/evidence" || code=$?
          cat "$RUNNER_TEMP/evidence/report.md" >>"$GITHUB_STEP_SUMMARY"
          exit "$code"
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: evidence
          path: ${{ runner.temp }}/evidence
          overwrite: true
