// Package speak serves the list of languages, and the translations that a client needs.
package speak

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/languages"
)

// Languages answers GET /api/v1/languages.
type Languages struct {
	Languages []languages.About `json:"languages"`
}

// Mount adds the routes.
func Mount(env *api.Env) {
	list := encoded(func() any {
		var list Languages
		for _, l := range languages.All() {
			list.Languages = append(list.Languages, l.About())
		}
		return list
	})
	bundles := map[*languages.Language]api.Handler{}
	for _, l := range append([]*languages.Language{languages.Match(languages.PseudoTag)}, languages.All()...) {
		bundles[l] = encoded(func() any { return l.Bundle() })
	}
	env.Handle("GET /languages", list)
	env.Handle("GET /languages/{tags}", func(w http.ResponseWriter, r *http.Request) error {
		return bundles[languages.Match(r.PathValue("tags"))](w, r)
	})
}

// encoded serves a value that never changes. A browser keeps it, and asks only whether it has.
func encoded(value func() any) api.Handler {
	encode := sync.OnceValues(func() (body []byte, etag string) {
		body, _ = json.Marshal(value()) // Strings always encode.
		sum := sha256.Sum256(body)
		return body, fmt.Sprintf(`W/"%x"`, sum[:10])
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		body, etag := encode()
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", etag)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
		return nil
	}
}
