version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    misspell:
      ignore-rules:
        - analyses
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      - text: "^slicesbackward:" # a counted loop is as plain, and searches run many
        linters: [modernize]
      - text: "^var-naming: .* should be \\w*RAM" # a ram is a piece
        linters: [revive]
      - text: "^stringsbuilder:"
        path: _test\.go
        linters: [modernize]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/tabletope/tabletope

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
