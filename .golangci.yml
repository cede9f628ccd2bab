version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    depguard:
      rules:
        library:
          list-mode: strict
          files: ["!**/examples/**"]
          allow:
            - $gostd
            - github.com/hwgen/hwgen
            - github.com/beevik/etree
            - golang.org/x
            # For tests and their helpers.
            - github.com/stretchr/testify
            - pgregory.net/rapid
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
