version: "2"
run:
  timeout: 30m
linters:
  default: standard
  enable:
    - containedctx
    - copyloopvar
    - errorlint
    - intrange
    - lll
    - misspell
    - nilerr
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    lll:
      line-length: 120
    thelper:
      test:
        begin: false
      benchmark:
        begin: false
      tb:
        begin: false
        name: false
  exclusions:
    # Printing to a terminal or a bufio.Writer, and closing what was only read.
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
