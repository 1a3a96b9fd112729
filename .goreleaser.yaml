version: 2
project_name: mazegen

before:
  hooks:
    - mkdir -p .packaging
    - sh -c 'go run -ldflags "-X main.version={{ .Version }}" ./cmd/mazegen man > .packaging/mazegen.1'
    - gzip -9nf .packaging/mazegen.1

builds:
  - main: ./cmd/mazegen
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

archives:
  - files: [README.md, docs]
    format_overrides:
      - goos: windows
        formats: [zip]

nfpms:
  - formats: [deb]
    maintainer: The mazegen authors
    section: graphics
    description: |-
      carve mazes, each proved solvable from its own bytes
      It writes them as OpenSCAD, STL, 3MF, text and pictures.
    suggests: [openscad]
    contents:
      - {src: .packaging/mazegen.1.gz, dst: /usr/share/man/man1/mazegen.1.gz, file_info: {mode: 0644}}
      - {src: cmd/mazegen/completion/bash, dst: /usr/share/bash-completion/completions/mazegen}
      - {src: cmd/mazegen/completion/zsh, dst: /usr/share/zsh/vendor-completions/_mazegen}
      - {src: cmd/mazegen/completion/fish, dst: /usr/share/fish/vendor_completions.d/mazegen.fish}
      - {src: README.md, dst: /usr/share/doc/mazegen/README.md}
      - {src: docs/*.md, dst: /usr/share/doc/mazegen/docs/}

checksum:
  name_template: checksums.txt

snapshot:
  version_template: 1.1.0+{{ .ShortCommit }}

# The packages are built, and published nowhere.
release:
  disable: true
