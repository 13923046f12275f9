# Runs the tests, and then publishes the static site on GitHub Pages. docs/school-it/site.md says how to switch it on.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    # The tests drive Debian's Chromium, Firefox and WebKit, which run.py installs when it is root.
    runs-on: ubuntu-latest
    container: python:3.12-bookworm
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: python run.py test
        env:
          DEBIAN_FRONTEND: noninteractive

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # Add --public-keys, --no-keys, --notebooks FOLDER or --layout FILE here.
      - run: python run.py site "$RUNNER_TEMP/site"
        env:
          FARMWIDGETS_SITE_SECRET: ${{ secrets.FARMWIDGETS_SITE_SECRET }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
