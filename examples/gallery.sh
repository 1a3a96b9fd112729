#!/bin/sh
# Rebuilds the gallery by running the sh blocks of examples/README.md.
set -eu
cd "$(dirname "$0")/gallery"
bin=$(mktemp -d)
trap 'rm -rf "$bin" maze.scad maze.stl core.stl sleeve1.stl sleeve2.stl lid.stl ring?.stl on-*.stl book.pdf' EXIT
go build -o "$bin" ../../cmd/mazegen

mazegen() { "$bin/mazegen" "$@"; }
openscad() {
	if [ "$(uname)" = Linux ] && [ -z "${DISPLAY:-}" ]; then
		xvfb-run -a openscad -q "$@"
	else
		command openscad -q "$@"
	fi
}
eval "$(sed -n '/^```sh$/,/^```$/{/^```/!p;}' ../README.md)"
