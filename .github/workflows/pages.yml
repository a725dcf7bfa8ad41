name: Publish the guide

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
    permissions:
      contents: read
      pages: read
    env:
      OXO_CACHE_DIR: ${{ github.workspace }}/.oxo-cache
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - id: pages
        uses: actions/configure-pages@v6
      # Compiled bytecode differs from run to run. Keeping it keeps an unchanged site byte for byte
      # the same, so that readers download nothing.
      - uses: actions/cache@v5
        with:
          path: .oxo-cache
          key: oxo-${{ hashFiles('pyproject.toml', 'browser_engine/**', 'generator/runtime/**') }}
          restore-keys: oxo-
      - run: pip install .
      - run: oxo build --site-url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
