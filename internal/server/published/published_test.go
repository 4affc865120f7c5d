package published

import (
	"testing"

	"github.com/baize-cards/baize/internal/server/drafts"
	"github.com/baize-cards/baize/internal/tools/tsgen"
)

func TestThePagesTypesAreFresh(t *testing.T) {
	var types tsgen.File
	for _, body := range []any{Published{}, Refused{}, Listing{}, LibraryEntries{}, GamePage{}, Verdict{}, drafts.DraftList{}, drafts.Draft{}, drafts.DraftSave{}} {
		types.Add(body)
	}
	types.Check(t, "../../../web/src/api/library.gen.ts", "./internal/server/published")
}
