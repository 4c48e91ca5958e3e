# Archives and Debian packages, in dist/. See docs/install.md.
version: 2
project_name: misfire

env: [CGO_ENABLED=0, GOFLAGS=-trimpath]

before:
  hooks:
    - mkdir -p .ci/tools/completions
    - sh -ec 'for shell in bash zsh fish; do go run ./cmd/misfire completion $shell >.ci/tools/completions/misfire.$shell; done'
    - sh -c '.ci/notices linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 >.ci/tools/NOTICES'

builds:
  - main: ./cmd/misfire
    goos: [linux, darwin]
    goarch: [amd64, arm64]
    # No -X: Go itself stamps the tag or the commit, for --version.
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - files:
      - LICENSE
      - {src: .ci/tools/NOTICES, strip_parent: true}
      - src: .ci/tools/completions/*
        dst: completions
        strip_parent: true

nfpms:
  - formats: [deb]
    maintainer: The Misfire authors
    description: Find out, with evidence, whether an AI agent recovers when a tool fails
    section: devel
    license: MIT
    contents:
      - {src: LICENSE, dst: /usr/share/doc/misfire/copyright}
      - {src: .ci/tools/NOTICES, dst: /usr/share/doc/misfire/NOTICES}
      - {src: .ci/tools/completions/misfire.bash, dst: /usr/share/bash-completion/completions/misfire}
      - {src: .ci/tools/completions/misfire.zsh, dst: /usr/share/zsh/vendor-completions/_misfire}
      - {src: .ci/tools/completions/misfire.fish, dst: /usr/share/fish/vendor_completions.d/misfire.fish}

checksum:
  name_template: SHA256SUMS

snapshot:
  # Later than the last tag, and than the snapshots of earlier commits.
  version_template: "{{ .Version }}+{{ .CommitTimestamp }}.{{ .ShortCommit }}"

release:
  disable: true
