// Package web holds the built browser client, so that Go alone builds the product.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var files embed.FS

// Dist is the built client: index.html, which serves every page, and assets/,
// whose names carry a hash of their content and so may be cached for ever.
var Dist = dist()

func dist() fs.FS {
	sub, err := fs.Sub(files, "dist")
	if err != nil {
		panic(err) // Only a malformed name fails, and this one is a constant.
	}
	return sub
}
