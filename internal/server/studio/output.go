package studio

import (
	"archive/zip"
	"bufio"
	"context"
	"io"
	"net/http"
	"time"

	"github.com/baize-cards/baize/internal/cards/art/press"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/server/api"
)

const (
	// downloadRoom holds a theme's drawings and pictures, and the card or page being sent.
	downloadRoom = 32 * api.MiB
	// pieceSize is how much of a download is made before it is sent.
	pieceSize = 64 << 10
)

func servePDF(w http.ResponseWriter, r *http.Request, job *api.Job, t *theme.Theme, p press.Printing) error {
	doc, err := press.Print(t, p)
	if err != nil {
		return api.BadRequest(err)
	}
	return stream(w, r, job, t.Deck+".pdf", "application/pdf", doc.WritePDF)
}

func export(w http.ResponseWriter, r *http.Request, job *api.Job, t *theme.Theme, e press.Exporting) error {
	files, err := press.Export(t, e)
	if err != nil {
		return api.BadRequest(err)
	}
	return stream(w, r, job, t.Deck+".zip", "application/zip", func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, file := range files {
			if err := job.Turn(r.Context(), drawingMemory); err != nil {
				return err
			}
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
			if err != nil {
				return err
			}
			if err := file.Write(entry); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}

// stream sends a download as it is drawn, since the whole may pass 100 MB. It
// gives way to other heavy work at every piece.
func stream(w http.ResponseWriter, r *http.Request, job *api.Job, name, contentType string, draw func(io.Writer) error) error {
	w.Header().Set("Content-Type", contentType)
	api.Attachment(w, name)
	pieces := bufio.NewWriterSize(betweenTurns{r.Context(), job, w}, pieceSize)
	if draw(pieces) != nil || pieces.Flush() != nil {
		panic(http.ErrAbortHandler) // so that half a file is not taken for the whole
	}
	return nil
}

// betweenTurns writes while its job rests, so that a slow link never holds a core.
type betweenTurns struct {
	ctx context.Context
	job *api.Job
	w   io.Writer
}

func (b betweenTurns) Write(p []byte) (int, error) {
	b.job.Rest()
	n, err := b.w.Write(p)
	if err != nil {
		return n, err
	}
	return n, b.job.Turn(b.ctx, drawingMemory)
}
