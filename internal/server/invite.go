package server

import (
	"cmp"
	"fmt"
	"image/color"
	"net/http"
	"strings"
	"time"

	"github.com/boombuler/barcode/qr"

	"github.com/baize-cards/baize/internal/server/api"
)

const (
	longestQRText = 512
	quietZone     = 4 // light modules round a code, as the standard asks
)

// describe tells the client where invitations should point, which is not where
// its own page came from when the host browses on localhost.
func (s *Server) describe(w http.ResponseWriter, _ *http.Request) error {
	return api.WriteJSON(w, http.StatusOK, struct {
		InviteOrigin string `json:"inviteOrigin"`
		Lab          bool   `json:"lab"`
	}{cmp.Or(s.config.PublicURL, s.config.LANURL), !s.config.NoLab})
}

func (s *Server) qrRoute() api.Handler {
	limiter := s.env.NewLimiter("QR codes", time.Second, 60)
	return func(w http.ResponseWriter, r *http.Request) error {
		text := r.URL.Query().Get("text")
		if text == "" || len(text) > longestQRText {
			return api.Errorf(http.StatusBadRequest, "Give a text of 1 to %d bytes.", longestQRText)
		}
		if err := limiter.Allow(r); err != nil {
			return err
		}
		code, err := NewQR(text)
		if err != nil {
			return err
		}
		w.Header().Set("Content-Type", "image/svg+xml")
		w.Header().Set("Cache-Control", "private, max-age=86400")
		_, _ = w.Write([]byte(code.svg()))
		return nil
	}
}

// QR is a QR code with its quiet zone: rows of modules, true where dark.
type QR [][]bool

// NewQR encodes a text.
func NewQR(text string) (QR, error) {
	image, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	size := image.Bounds().Dx()
	code := make(QR, size+2*quietZone)
	for y := range code {
		code[y] = make([]bool, len(code))
	}
	for y := range size {
		for x := range size {
			code[y+quietZone][x+quietZone] = color.GrayModel.Convert(image.At(x, y)).(color.Gray).Y < 128
		}
	}
	return code, nil
}

func (code QR) svg() string {
	var path strings.Builder
	for y, row := range code {
		for x := 0; x < len(row); x++ {
			start := x
			for row[x] { // the quiet zone ends every run
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv1H%dz", start, y, x-start, start)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`, len(code), path.String())
}

// Text draws the code for a terminal, two rows to a line. In colour it is black
// on white whatever the terminal's theme; without, it suits light text on dark.
func (code QR) Text(inColour bool) string {
	var text strings.Builder
	for y := 0; y < len(code); y += 2 {
		var line strings.Builder
		for x := range code[y] {
			block := 0
			if code[y][x] == inColour {
				block |= 1
			}
			if (y+1 < len(code) && code[y+1][x]) == inColour {
				block |= 2
			}
			line.WriteRune([]rune(" ▀▄█")[block])
		}
		if inColour {
			fmt.Fprintf(&text, "\x1b[38;5;16;48;5;231m%s\x1b[0m\n", &line)
		} else {
			fmt.Fprintln(&text, &line)
		}
	}
	return text.String()
}
