# Publishes the static site on GitHub Pages. docs/school-it/site.md says how to switch it on.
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
  build:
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
