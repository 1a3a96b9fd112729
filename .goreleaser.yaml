version: 2
project_name: mazegen

before:
  hooks:
    - rm -rf .packaging
    - mkdir -p .packaging
    - sh -c 'go run -ldflags "-X main.version={{ .Version }}" ./cmd/mazegen man | gzip -9n > .packaging/mazegen.1.gz'
    - sh -c 'go run ./internal/notices/print > .packaging/NOTICES.txt'
    - sh -c 'sed "s/VERSION/{{ .Version }}/; s/DATE/{{ .Now.Format "Mon, 02 Jan 2006 15:04:05 -0700" }}/" packaging/changelog | gzip -9n > .packaging/changelog.gz'
    - go run ./internal/studio/site .packaging/studio

builds:
  - main: ./cmd/mazegen
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

# The manual keeps the folders that it has here, so that its links and pictures work.
archives:
  - id: program
    files:
      - README.md
      - CHANGELOG.md
      - docs
      - examples/README.md
      - examples/gallery
      - {src: .packaging/NOTICES.txt, strip_parent: true}
    format_overrides:
      - goos: windows
        formats: [zip]
  - id: studio
    meta: true
    name_template: mazegen-studio_{{ .Version }}
    formats: [zip]
    files:
      - {src: .packaging/studio/*, strip_parent: true}

nfpms:
  - formats: [deb]
    maintainer: The mazegen authors <mazegen@example.invalid> # Debian demands an address, and there is none yet.
    section: graphics
    priority: optional
    description: |-
      carve mazes, each proved solvable from its own bytes
      It makes marble mazes, puzzle boxes, worksheets and mazes for teaching, and
      writes them as OpenSCAD, STL, 3MF, text and pictures. They can also be
      designed in a browser.
    suggests: [openscad]
    umask: 0o022
    contents:
      - {src: .packaging/mazegen.1.gz, dst: /usr/share/man/man1/mazegen.1.gz, file_info: {mode: 0644}}
      - {src: cmd/mazegen/completion/bash, dst: /usr/share/bash-completion/completions/mazegen}
      - {src: cmd/mazegen/completion/zsh, dst: /usr/share/zsh/vendor-completions/_mazegen}
      - {src: cmd/mazegen/completion/fish, dst: /usr/share/fish/vendor_completions.d/mazegen.fish}
      - {src: packaging/lintian-overrides, dst: /usr/share/lintian/overrides/mazegen}
      - {src: packaging/copyright, dst: /usr/share/doc/mazegen/copyright}
      - {src: .packaging/NOTICES.txt, dst: /usr/share/doc/mazegen/NOTICES.txt}
      - {src: .packaging/changelog.gz, dst: /usr/share/doc/mazegen/changelog.gz}
      - {src: README.md, dst: /usr/share/doc/mazegen/README.md}
      - {src: CHANGELOG.md, dst: /usr/share/doc/mazegen/CHANGELOG.md}
      - {src: docs/*.md, dst: /usr/share/doc/mazegen/docs/}
      - {src: examples/README.md, dst: /usr/share/doc/mazegen/examples/README.md}
      - {src: examples/gallery/*, dst: /usr/share/doc/mazegen/examples/gallery/}

checksum:
  name_template: checksums.txt

snapshot:
  version_template: 1.1.0+{{ .ShortCommit }}

# The packages are built, and published nowhere.
release:
  disable: true
