# Fails when a document has an error, a warning or a false claim, or when its committed output is
# out of date.
#
# Before you commit this file:
#   1. Set SPRIG_REPOSITORY below to the git URL that you install sprig from.
#   2. Make the last line your own build command, with --check added.
#   3. Run that command without --strict --check, and commit the output folder, .sprig-outputs included.
name: sprig

on: [push, pull_request]

# These are written here because pull requests from forks get no repository variables.
env:
  SPRIG_REPOSITORY: ""
  SPRIG_REF: "" # a tag or branch, if you want to pin one

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Figures keep their bytes only with the same fonts and libraries, so use the system that you
    # build on.
    container: debian:12
    steps:
      - name: Install what sprig needs
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            ca-certificates git gcc libc6-dev meson pkg-config \
            libcairo2-dev libpango1.0-dev libpng-dev libyaml-dev libgmp-dev nettle-dev \
            libcmark-gfm-dev libcmark-gfm-extensions-dev duktape-dev \
            fonts-stix libjs-katex python3-fonttools pandoc

      - name: Install sprig
        run: |
          : "${SPRIG_REPOSITORY:?set this at the top of the workflow to the git URL of sprig}"
          git clone --depth 1 ${SPRIG_REF:+--branch "$SPRIG_REF"} "$SPRIG_REPOSITORY" /tmp/sprig
          meson setup /tmp/sprig/build /tmp/sprig -Dtests=disabled
          meson install -C /tmp/sprig/build

      - uses: actions/checkout@v6

      - name: Check the documents
        run: sprig build docs -o out --strict --check
