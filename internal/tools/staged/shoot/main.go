// Command shoot writes a generated photo of NoGame cards to standard output, for the
// browser tests. Each argument is a row; "." leaves a gap and "~" turns a card round.
//
//	go run ./internal/tools/staged/shoot 'LF1 ~MT2 HN2' '. LP1 back' > layout.jpg
package main

import (
	"log"
	"math/rand/v2"
	"os"

	"github.com/baize-cards/baize/internal/tools/staged"
)

func main() {
	scene := staged.Scene{
		Cards: staged.Rows(rand.New(rand.NewPCG(1, 1)), os.Args[1:]...), Cloth: staged.Wood,
		Width: 1200, Height: 900, Tilt: 22, Roll: -4, Slack: 0.1, Shadow: 0.25, Glare: 0.2, Blur: 0.6, Noise: 2,
	}
	if _, err := os.Stdout.Write(scene.JPEG()); err != nil {
		log.Fatal(err)
	}
}
