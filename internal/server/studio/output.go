package studio

import (
	"archive/zip"
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/baize-cards/baize/internal/cards/art/press"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/server/api"
)

type download struct {
	name, kind string
	data       []byte
}

func (d download) send(w http.ResponseWriter) {
	w.Header().Set("Content-Type", d.kind)
	api.Attachment(w, d.name)
	_, _ = w.Write(d.data) // a client that has gone needs no answer
}

func (s studio) print(w http.ResponseWriter, r *http.Request) error {
	file, err := fulfil(w, r, s.outputs, func(t *theme.Theme, p press.Printing) (download, error) {
		doc, err := press.Print(t, p)
		return download{t.Deck + ".pdf", "application/pdf", doc.PDF()}, err
	})
	if err == nil {
		file.send(w)
	}
	return err
}

func (s studio) export(w http.ResponseWriter, r *http.Request) error {
	file, err := fulfil(w, r, s.outputs, func(t *theme.Theme, e press.Exporting) (download, error) {
		files, err := press.Export(t, e)
		if err != nil {
			return download{}, err
		}
		archive, err := zipped(r.Context(), files)
		return download{t.Deck + ".zip", "application/zip", archive}, err
	})
	if err == nil {
		file.send(w)
	}
	return err
}

func zipped(ctx context.Context, files []press.File) ([]byte, error) {
	var archive bytes.Buffer
	z := zip.NewWriter(&archive)
	for _, file := range files {
		data, err := file.Draw(ctx)
		if err != nil {
			return nil, err
		}
		entry, err := z.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(data); err != nil {
			return nil, err
		}
	}
	err := z.Close()
	return archive.Bytes(), err
}
