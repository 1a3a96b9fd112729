// Command print writes the notices for the archives and the Debian package to stdout.
package main

import (
	"log"
	"os"

	"github.com/mazegen/mazegen/internal/notices"
)

func main() {
	log.SetFlags(0)
	text, err := notices.Of("github.com/mazegen/mazegen/cmd/mazegen", "linux/amd64", "linux/arm64", "darwin/arm64", "windows/amd64")
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	if err != nil {
		log.Println("notices:", err)
		os.Exit(2)
	}
}
