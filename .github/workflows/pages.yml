name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
      - name: Keep the compilers between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/tanklab
          key: toolchain-${{ hashFiles('web/build/install.mjs') }}-${{ hashFiles('web/java/**') }}
          restore-keys: toolchain-${{ hashFiles('web/build/install.mjs') }}-
      - id: pages
        uses: actions/configure-pages@v6
      - name: Test this commit, so that only what passed is deployed
        run: npm test
      - run: npm run build
        env:
          TANKLAB_BASE: ${{ steps.pages.outputs.base_path }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: deployment
        uses: actions/deploy-pages@v5
