package tsgen

import (
	"github.com/baize-cards/baize/internal/online/wire"
)

// protocolModule is where the client has [Protocol], beside every other generated file.
const protocolModule = "./wire.gen"

// Protocol declares all that passes between a client and its tables. Every
// other file imports these types rather than declaring them again.
func Protocol() *File {
	f := &File{protocol: &File{}}
	for _, body := range []any{
		wire.Catalog{}, wire.NewTable{}, wire.Created{}, wire.Summaries{}, wire.MatchRecord{}, wire.History{},
		wire.Introduction{}, wire.Introduced{}, wire.MyTables{}, wire.Hiding{}, wire.FreeReplay{}, wire.FreeText{},
		wire.OpenTables{}, wire.Reservation{}, wire.Declining{}, wire.Push{}, wire.Subscription{},
	} {
		f.Add(body)
	}
	requests := map[string]any{}
	for tag, request := range wire.Requests() {
		requests[tag] = request
	}
	f.Union("ClientMessage", requests)
	f.Union("ServerMessage", wire.Notices())
	return f
}
