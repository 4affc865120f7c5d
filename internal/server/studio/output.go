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
	// exportRoom holds a theme's pictures, and the pixels of the file being sent.
	exportRoom = 32 * api.MiB
	// exportPiece is how much of an archive is made before it is sent.
	exportPiece = 64 << 10
)

func servePDF(w http.ResponseWriter, _ *http.Request, job *api.Job, t *theme.Theme, p press.Printing) error {
	doc, err := press.Print(t, p)
	if err != nil {
		return api.BadRequest(err)
	}
	api.Attachment(w, t.Deck+".pdf")
	job.Write(w, http.StatusOK, "application/pdf", doc.PDF())
	return nil
}

// export sends an archive as it is drawn: whole, it may pass 100 MB.
func export(w http.ResponseWriter, r *http.Request, job *api.Job, t *theme.Theme, e press.Exporting) error {
	files, err := press.Export(t, e)
	if err != nil {
		return api.BadRequest(err)
	}
	w.Header().Set("Content-Type", "application/zip")
	api.Attachment(w, t.Deck+".zip")
	if sendArchive(r.Context(), w, job, files) != nil {
		panic(http.ErrAbortHandler) // so that half an archive is not taken for the whole
	}
	return nil
}

// sendArchive gives way to other heavy work at every file and every piece.
func sendArchive(ctx context.Context, w io.Writer, job *api.Job, files []press.File) error {
	pieces := bufio.NewWriterSize(betweenTurns{ctx, job, w}, exportPiece)
	archive := zip.NewWriter(pieces)
	for _, file := range files {
		if err := job.Turn(ctx, drawingMemory); err != nil {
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
	if err := archive.Close(); err != nil {
		return err
	}
	return pieces.Flush()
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
