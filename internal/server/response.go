package server

import (
	"bufio"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/baize-cards/baize/internal/server/api"
)

const (
	// A client has this long to send its body, and to take each piece of the answer.
	uploadTime = 2 * time.Minute
	writeTime  = time.Minute
	// An answer of less than this is not worth compressing.
	smallestCompressed = 512
)

// compressing sends h's text as gzip to the clients that take it.
func compressing(h http.HandlerFunc) http.HandlerFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.MinSize(smallestCompressed), gzhttp.ContentTypeFilter(compressible), gzhttp.EnableZstd(false))
	if err != nil {
		panic(err) // the options are constants
	}
	return wrap(h)
}

// takesGzip reports whether [compressing] found that w's client does.
func takesGzip(w http.ResponseWriter) bool {
	_, does := w.(*gzhttp.GzipResponseWriter)
	return does
}

func compressible(contentType string) bool {
	kind, _, _ := strings.Cut(contentType, ";")
	return strings.HasPrefix(kind, "text/") && kind != "text/event-stream" ||
		strings.HasSuffix(kind, "json") || strings.HasSuffix(kind, "xml") || kind == "font/ttf"
}

// response drops slow clients, and remembers the status.
type response struct {
	http.ResponseWriter
	control *http.ResponseController
	status  int
	// ended is called when the request becomes a socket, and when it is finished.
	ended func()
}

func newResponse(w http.ResponseWriter, r *http.Request, ended func()) *response {
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Time{})
	if r.ContentLength != 0 {
		// net/http lifts this deadline once the body has been read.
		_ = control.SetReadDeadline(time.Now().Add(uploadTime))
	}
	return &response{ResponseWriter: w, control: control, ended: ended}
}

func (w *response) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *response) WriteHeader(status int) {
	if w.status == 0 && (status >= http.StatusOK || status == http.StatusSwitchingProtocols) {
		w.status = status
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w *response) Write(p []byte) (int, error) {
	if w.status == 0 {
		w.status = http.StatusOK
	}
	_ = w.control.SetWriteDeadline(time.Now().Add(writeTime))
	return w.ResponseWriter.Write(p)
}

func (w *response) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	w.ended()
	w.status = http.StatusSwitchingProtocols
	return w.control.Hijack()
}

// refuse also hangs up, so that nothing is kept while a body is waited for.
func (w *response) refuse(e *api.Error) {
	w.Header().Set("Connection", "close")
	_ = w.control.SetReadDeadline(time.Now())
	api.WriteError(w, e)
}

func (w *response) finish() {
	w.ended()
	if w.status != http.StatusSwitchingProtocols {
		_ = w.control.SetWriteDeadline(time.Now().Add(writeTime)) // for what is still buffered
	}
}
