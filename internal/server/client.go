package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// hashedName matches the files that the bundler names after their content.
var hashedName = regexp.MustCompile(`[-.][A-Z0-9]{8}\.[a-z0-9]+$`)

// contentTypes are fixed here because Windows takes them from its registry,
// where scripts are sometimes plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".txt": "text/plain; charset=utf-8", ".woff2": "font/woff2",
	".webmanifest": "application/manifest+json",
}

// client serves the built client. Each file is compressed once, when first asked for.
type client struct{ files map[string]func() asset }

type asset struct {
	contentType, etag string
	plain, gzipped    []byte
}

func newClient(dist fs.FS) *client {
	c := &client{files: map[string]func() asset{}}
	if dist == nil {
		return c
	}
	_ = fs.WalkDir(dist, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			c.files["/"+name] = sync.OnceValue(func() asset { return loadAsset(dist, name) })
		}
		return err
	})
	return c
}

func loadAsset(dist fs.FS, name string) asset {
	plain, _ := fs.ReadFile(dist, name) // embedded, and just listed
	sum := sha256.Sum256(plain)
	a := asset{contentType: contentTypes[path.Ext(name)], etag: fmt.Sprintf(`W/"%x"`, sum[:10]), plain: plain}
	if a.contentType == "" {
		a.contentType = mime.TypeByExtension(path.Ext(name))
	}
	if compressible(a.contentType) {
		var buffer bytes.Buffer
		writer, _ := gzip.NewWriterLevel(&buffer, gzip.BestCompression)
		_, _ = writer.Write(plain)
		_ = writer.Close()
		a.gzipped = buffer.Bytes()
	}
	return a
}

func (c *client) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		writeText(w, http.StatusMethodNotAllowed, "Pages can only be read.")
		return
	}
	name := r.URL.Path
	if c.files[name] == nil && isPage(r) {
		name = "/index.html"
	}
	load := c.files[name]
	if load == nil {
		writeText(w, http.StatusNotFound, "There is no such file.")
		return
	}
	a, h := load(), w.Header()
	if a.contentType != "" {
		h.Set("Content-Type", a.contentType)
	}
	h.Set("ETag", a.etag)
	h.Set("Cache-Control", "no-cache")
	if hashedName.MatchString(name) {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	body := a.plain
	if a.gzipped != nil && takesGzip(w) {
		h.Set("Content-Encoding", "gzip")
		body = a.gzipped
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

// isPage tells the client's own routes from missing files: a script that has
// gone with an upgrade must fail, not come back as HTML.
func isPage(r *http.Request) bool {
	return path.Ext(r.URL.Path) == "" || strings.Contains(r.Header.Get("Accept"), "text/html")
}
