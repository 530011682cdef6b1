packages:
  - packages/*
  - packages/langchain/lowest
  - examples
  - bench
  - release

allowBuilds:
  # The hosts need Node 22 or newer. This package supplies it, so a machine needs only Node 20.
  node: true
  pnpm: true
  # Its script only copies the native program into place.
  "@anthropic-ai/claude-code": true
  # Tests start the native program by its path.
  "@opencode/cli": false
  "@google/genai": false
  "@swc/core": false
  "@parcel/watcher": false
  cbor-extract: false
  esbuild: false
  koffi: false
  protobufjs: false

# Each is 240 MB, and none says which C library or processor it is for, so all would be installed.
overrides:
  "@opencode/cli>@opencode/cli-linux-x64-baseline": "-"
  "@opencode/cli>@opencode/cli-linux-x64-musl": "-"
  "@opencode/cli>@opencode/cli-linux-x64-baseline-musl": "-"
  "@opencode/cli>@opencode/cli-linux-arm64-musl": "-"
  "@opencode/cli>@opencode/cli-darwin-x64-baseline": "-"
  "@opencode/cli>@opencode/cli-windows-x64-baseline": "-"
