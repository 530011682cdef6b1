# Publishes the packages for a tag such as v0.1.0. Without the secret NPM_TOKEN it only tests them.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      # The provenance statement is signed with this workflow's identity.
      id-token: write
    env:
      # The token itself is given only to the step that publishes.
      HAS_TOKEN: ${{ secrets.NPM_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      - name: Check that the tag is the packages' version
        run: |
          version=$(node -p 'require("./packages/core/package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the packages have the version $version."
            exit 1
          fi
      - run: npm run setup && npm run build
      # npm accepts provenance only if a manifest names the repository that built it, which is known only here.
      - name: Name this repository in each manifest
        run: |
          for folder in packages/*; do
            (cd "$folder" && npm pkg set repository.type=git \
              "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" "repository.directory=$folder")
          done
      # Private packages and versions that are already published are skipped, so a failed release can be run again.
      - name: Publish
        if: env.HAS_TOKEN == 'true'
        run: node_modules/.bin/pnpm --recursive publish --access public --provenance --ignore-scripts --no-git-checks
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
      - if: env.HAS_TOKEN != 'true'
        run: echo "::warning::Nothing was published, because the secret NPM_TOKEN is not set."
