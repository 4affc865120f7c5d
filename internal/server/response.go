package server

import (
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	// A client has this long to send its body, and to take each piece of the answer.
	uploadTime = 2 * time.Minute
	writeTime  = time.Minute
	// An answer that starts with less than this is not worth compressing.
	smallestCompressed = 512
)

var gzipWriters = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// response compresses text, drops slow readers, and remembers the status. It
// holds the header back until the first write, whose size decides on compression.
type response struct {
	http.ResponseWriter
	control *http.ResponseController
	mayGzip bool
	status  int
	started bool
	gzip    *gzip.Writer
}

func newResponse(w http.ResponseWriter, r *http.Request) *response {
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Time{})
	if r.ContentLength != 0 {
		// net/http lifts this deadline once the body has been read.
		_ = control.SetReadDeadline(time.Now().Add(uploadTime))
	}
	return &response{ResponseWriter: w, control: control, mayGzip: acceptsGzip(r) && r.Method != http.MethodHead}
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, weight, _ := strings.Cut(coding, ";"); strings.TrimSpace(name) == "gzip" {
			q, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(weight), "q="), 64)
			return err != nil || q > 0
		}
	}
	return false
}

func compressible(contentType string) bool {
	kind, _, _ := strings.Cut(contentType, ";")
	return strings.HasPrefix(kind, "text/") && kind != "text/event-stream" ||
		strings.HasSuffix(kind, "json") || strings.HasSuffix(kind, "xml") || kind == "font/ttf"
}

func (w *response) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *response) WriteHeader(status int) {
	if w.status == 0 {
		w.status = status
	}
	if status == http.StatusSwitchingProtocols {
		w.start(0)
	}
}

func (w *response) start(size int) {
	if w.started {
		return
	}
	w.started = true
	if w.status == 0 {
		w.status = http.StatusOK
	}
	if h := w.Header(); compressible(h.Get("Content-Type")) {
		h.Set("Vary", "Accept-Encoding")
		if w.mayGzip && size >= smallestCompressed && w.status == http.StatusOK && h.Get("Content-Encoding") == "" {
			h.Set("Content-Encoding", "gzip")
			h.Del("Content-Length")
			w.gzip = gzipWriters.Get().(*gzip.Writer)
			w.gzip.Reset(w.ResponseWriter)
		}
	}
	w.ResponseWriter.WriteHeader(w.status)
}

func (w *response) Write(p []byte) (int, error) {
	w.start(len(p))
	_ = w.control.SetWriteDeadline(time.Now().Add(writeTime))
	if w.gzip != nil {
		return w.gzip.Write(p)
	}
	return w.ResponseWriter.Write(p)
}

func (w *response) Flush() {
	w.start(0)
	_ = w.control.SetWriteDeadline(time.Now().Add(writeTime))
	if w.gzip != nil {
		_ = w.gzip.Flush()
	}
	_ = w.control.Flush()
}

func (w *response) finish() {
	if w.status == 0 || w.status == http.StatusSwitchingProtocols {
		return // the connection may be a socket by now
	}
	w.start(0)
	_ = w.control.SetWriteDeadline(time.Now().Add(writeTime))
	if w.gzip != nil {
		_ = w.gzip.Close()
		gzipWriters.Put(w.gzip)
		w.gzip = nil
	}
}
