name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # Named, since the browsers' packages in tools/browsers.py change their names in later versions.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      BOOK_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      # A teacher's edition is a fork, or a copy with this variable set. It need not pass our tests.
      EDITION: ${{ github.event.repository.fork || vars.EDITION == 'true' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - if: env.EDITION == 'true'
        run: make book
      - if: env.EDITION != 'true'
        run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  # Colab opens notebooks only from GitHub, and needs the copies that install the package.
  colab:
    needs: publish
    runs-on: ubuntu-24.04
    concurrency: colab
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: github-pages
      - env:
          TOKEN: ${{ github.token }}
        run: |
          tar -xf artifact.tar
          cd _sources
          git init -q -b colab
          git add '*.ipynb'
          git -c user.name="$GITHUB_ACTOR" -c user.email="$GITHUB_ACTOR@users.noreply.github.com" \
            commit -q -m "The notebooks of $GITHUB_SHA, ready for Colab"
          git push --force "https://x-access-token:$TOKEN@github.com/$GITHUB_REPOSITORY" colab
