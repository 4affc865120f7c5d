package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/drafts"
	"github.com/baize-cards/baize/internal/server/players"
	"github.com/baize-cards/baize/internal/server/published"
)

func TestPlayers(t *testing.T) {
	t.Parallel()
	stories := map[string]func(*testing.T, string){
		"all follows to a new device":        allFollowsToANewDevice,
		"two players become one":             twoPlayersBecomeOne,
		"joining shows no second hand":       joiningShowsNoSecondHand,
		"signing out closes sockets":         signingOutClosesSockets,
		"a link needs both devices":          aLinkNeedsBothDevices,
		"a recovery key is read as typed":    aRecoveryKeyIsReadAsTyped,
		"a page shows each reader their due": aPageShowsEachReaderTheirDue,
		"download and delete":                downloadAndDelete,
		"every route as the wrong person":    everyPlayerRouteAsTheWrongPerson,
	}
	for kind, start := range databaseKinds {
		t.Run(kind, func(t *testing.T) {
			empty := start(t)
			for name, story := range stories {
				t.Run(name, func(t *testing.T) { story(t, empty()) })
			}
		})
	}
}

func allFollowsToANewDevice(t *testing.T, source string) {
	_, url := serveDatabase(t, source)
	phone, laptop := knownBrowser(t, url), knownBrowser(t, url)
	// Each has a past of its own from before there was a player, with a draft of one ID.
	var codes []string
	for i, b := range []*browser{phone, laptop} {
		b.call("PUT /drafts/samedraft", drafts.DraftSave{Text: fmt.Sprint("text ", i)}, nil)
		codes = append(codes, b.create(annAndAFriend).ID)
		b.finishGame(nockwoodAlone)
	}
	laptop.publish(highCard)
	ann := phone.become("Ann")
	laptop.joinByLink(phone)

	for _, b := range []*browser{phone, laptop} {
		if b.me() != ann || len(b.list()) != 4 || len(b.resultsOf(ann)) != 2 {
			t.Errorf("a device is %v, with %d tables and %d results", b.me(), len(b.list()), len(b.resultsOf(ann)))
		}
		if written, games := got[drafts.DraftList](b, "GET /drafts").Drafts, got[published.LibraryEntries](b, "GET /library?mine=true").Games; len(written) != 2 || len(games) != 1 {
			t.Errorf("a device has the drafts %v and the games %v", written, games)
		}
	}
	// Each is first seen at the other's table.
	for i, b := range []*browser{laptop, phone} {
		tab, _ := b.open(codes[i])
		if w := tab.await(arrived); !w.You.Host || fmt.Sprint(w.You.Seats) != "[1]" || w.Room.Seats[0].Player != ann.ID || w.Room.Seats[0].Mark != ann.Mark {
			t.Errorf("at the other's table it is %+v, in %+v", w.You, w.Room.Seats[0])
		}
	}
}

func twoPlayersBecomeOne(t *testing.T, source string) {
	_, url := serveDatabase(t, source)
	phone, laptop := knownBrowser(t, url), knownBrowser(t, url)
	ann, annie := phone.become("Ann"), laptop.become("Annie")
	code := laptop.create(annAndAFriend).ID
	laptop.finishGame(nockwoodAlone)
	laptop.call("PUT /drafts/onedraft", drafts.DraftSave{Text: "text"}, nil)
	open, _ := laptop.open(code)
	open.await(arrived)

	key := phone.recoveryKey()
	for _, merge := range []string{"", ann.ID} {
		laptop.want(http.StatusConflict, "POST /me/recover", players.JoinRequest{Key: key, Join: true, Merge: merge})
	}
	laptop.call("POST /me/recover", players.JoinRequest{Key: key, Join: true, Merge: annie.ID}, nil)
	if w := open.await(func(w wire.Welcome) bool { return w.Room.Seats[0].Player == ann.ID }); !seated(w) {
		t.Errorf("the open tab is left with %+v", w.You)
	}
	if page := got[players.PlayerPage](phone, "GET /players/"+annie.ID); page.Player != ann || page.Played != 1 || laptop.me() != ann ||
		len(phone.list()) != 2 || len(got[drafts.DraftList](phone, "GET /drafts").Drafts) != 1 {
		t.Errorf("the old page is %+v, and the phone lists %+v", page, phone.list())
	}
}

func joiningShowsNoSecondHand(t *testing.T, source string) {
	_, url := serveDatabase(t, source)
	phone, laptop := knownBrowser(t, url), knownBrowser(t, url)
	phone.become("Ann")
	table := annAndAFriend
	table.Start = true
	code := phone.create(table).ID
	guest, _ := laptop.open(code)
	guest.await(arrived)
	guest.send(&wire.Sit{Name: "Bo"})
	guest.await(seated)
	laptop.list()
	laptop.joinByLink(phone)
	for i, b := range []*browser{phone, laptop} {
		tab, _ := b.open(code)
		if w := tab.await(arrived); !slices.Equal(w.You.Seats, []int{i + 1}) || len(w.Update.Sights) != 1 {
			t.Errorf("device %d has the seats %v, and %d sights", i, w.You.Seats, len(w.Update.Sights))
		}
	}
}

func signingOutClosesSockets(t *testing.T, source string) {
	_, url := serveDatabase(t, source)
	lost := knownBrowser(t, url)
	ann := lost.become("Ann")
	code := lost.create(annAndAFriend).ID
	open, _ := lost.open(code)
	open.await(seated)
	laptop := knownBrowser(t, url)
	laptop.joinByLink(lost)
	lost.call("POST /me/link", nil, nil)

	if strings.HasPrefix(source, "postgres") { // The word must reach another process.
		_, laptop.url = serveDatabase(t, source)
	}
	laptop.call("DELETE /me/devices/"+got[players.Devices](laptop, "GET /me/devices").Devices[1].ID, nil, nil)
	if code := open.awaitBye(); code != wire.CodeSignedOut {
		t.Errorf("the socket is told %s", code)
	}
	laptop.want(http.StatusGone, "GET /me/link", nil)
	lost.want(http.StatusUnauthorized, "POST /me", players.NewPlayer{Name: "Eve"})
	again, _ := lost.open(code)
	if w := again.await(arrived); seated(w) || w.You.Host || lost.me().ID != "" || len(lost.list()) > 0 {
		t.Errorf("the lost device is still %+v", w.You)
	}
	lost.call("POST /device", wire.Introduction{}, nil)
	if eve := lost.become("Eve"); eve.ID == ann.ID || len(lost.list()) > 0 || len(laptop.list()) != 1 {
		t.Errorf("it starts again as %v, and Ann lists %+v", eve, laptop.list())
	}
}

func aLinkNeedsBothDevices(t *testing.T, source string) {
	s, url := serveDatabase(t, source)
	ann, tablet, eve := knownBrowser(t, url), knownBrowser(t, url), knownBrowser(t, url)
	ann.become("Ann")
	newLink := func() players.JoinRequest {
		return players.JoinRequest{Key: got[player.Link](ann, "POST /me/link").Key, Join: true}
	}
	replaced, link := newLink(), newLink()
	tablet.want(http.StatusGone, "POST /me/join", replaced)
	var asked player.Joining
	for range 2 {
		tablet.call("POST /me/join", link, &asked, "User-Agent: Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0")
	}
	eve.want(http.StatusGone, "POST /me/join", link)
	if shown := got[player.Link](ann, "GET /me/link"); asked.Joined || tablet.me().ID != "" || *shown.Asking != (player.Label{Browser: "Firefox", System: "Linux"}) {
		t.Errorf("the tablet is told %+v, and Ann %+v", asked, shown.Asking)
	}
	for _, status := range []int{http.StatusForbidden, http.StatusForbidden, http.StatusGone} {
		ann.want(status, "PATCH /me/link", players.Approval{Digits: "AAAA"})
	}
	ann.want(http.StatusGone, "PATCH /me/link", players.Approval{Digits: asked.Digits})

	link = newLink()
	ann.want(http.StatusForbidden, "PATCH /me/link", players.Approval{}) // before anyone has asked
	_, err := s.config.Store.Exec(t.Context(), `UPDATE device_links SET expires = expires - 600000`)
	must(t, err)
	tablet.want(http.StatusGone, "POST /me/join", link)

	eve.want(http.StatusGone, "POST /me/join", tablet.joinByLink(ann))
}

func aRecoveryKeyIsReadAsTyped(t *testing.T, source string) {
	_, url := serveDatabase(t, source)
	first := knownBrowser(t, url)
	ann := first.become("Ann")
	old, key := first.recoveryKey(), first.recoveryKey()
	wide := strings.Map(func(r rune) rune { return r - '!' + '！' }, key)
	for _, typed := range []string{
		key, strings.ToLower(key), strings.ReplaceAll(key, "-", " "), strings.ReplaceAll(key, "-", "–"), wide,
		"\ufeff" + key + "\r\n", " “" + key + "”. ", strings.NewReplacer("0", "O", "1", "l").Replace(key),
	} {
		b := knownBrowser(t, url)
		if b.call("POST /me/recover", players.JoinRequest{Key: typed}, nil); b.me().ID != "" {
			t.Error("a look at a key has joined")
		}
		if b.call("POST /me/recover", players.JoinRequest{Key: typed, Join: true}, nil); b.me() != ann {
			t.Errorf("%q gives %v", typed, b.me())
		}
	}
	join := func(status int, key string) {
		t.Helper()
		knownBrowser(t, url).want(status, "POST /me/recover", players.JoinRequest{Key: key, Join: true})
	}
	join(http.StatusForbidden, old)
	for _, typed := range []string{"", key[1:], key + "0", "\x00"} {
		join(http.StatusBadRequest, typed)
	}
	for len(got[players.Devices](first, "GET /me/devices").Devices) < player.MostDevices {
		join(http.StatusOK, key)
	}
	join(http.StatusConflict, key)
	first.want(http.StatusConflict, "POST /me/link", nil)
}

func aPageShowsEachReaderTheirDue(t *testing.T, source string) {
	_, url := serveDatabase(t, source)
	own, stranger := knownBrowser(t, url), newBrowser(t, url)
	ann := own.become("Ann")
	private, written := nockwoodAlone, nockwoodAlone
	private.Setup.Settings.NoSpectators, written.Setup.Game, written.Setup.Options = true, own.publish(highCard), nil
	own.finishGame(private)
	code := own.finishGame(written)

	if results := own.resultsOf(ann); len(results) != 2 || results[0].Table != code || results[0].Game != written.Setup.Game ||
		*results[0].Seats[0].Player != ann || results[0].Seats[1].Bot != "easy" {
		t.Errorf("Ann sees %+v", results)
	}
	seen := slices.Concat(stranger.want(http.StatusOK, "GET /players/"+strings.ToLower(ann.ID), nil), stranger.want(http.StatusOK, "GET /players/"+ann.ID+"/results", nil))
	for secret, shown := range map[string]bool{"High Card!": true, `"played":1`: true, "Nockwood": false, code: false, written.Setup.Game: false} {
		if bytes.Contains(seen, []byte(secret)) != shown {
			t.Errorf("%s is shown: %v, in %s", secret, !shown, seen)
		}
	}
	own.call("PATCH /me", player.Edit{HideResults: new(true)}, nil)
	stranger.want(http.StatusForbidden, "GET /players/"+ann.ID+"/results", nil)
	if page := got[players.PlayerPage](stranger, "GET /players/"+ann.ID); !page.Hidden || page.Played+len(page.Games) > 0 || len(own.resultsOf(ann)) != 2 {
		t.Errorf("a hidden page is %+v", page)
	}
}

func downloadAndDelete(t *testing.T, source string) {
	s, url := serveDatabase(t, source)
	phone, laptop := knownBrowser(t, url), knownBrowser(t, url)
	ann := phone.become("Annabel")
	laptop.joinByLink(phone)
	ref, code, key := phone.publish(highCard), phone.finishGame(nockwoodAlone), phone.recoveryKey()
	phone.call("PUT /drafts/onedraft", drafts.DraftSave{Text: "half an idea"}, nil)
	data := got[map[string]json.RawMessage](laptop, "GET /me/data")
	for part, want := range map[string]string{
		"player": "Annabel", "account": `"hasRecoveryKey":true`, "devices": `"current":true`, "results": code, "tables": code, "drafts": "half an idea", "games": ref,
	} {
		if !bytes.Contains(data[part], []byte(want)) {
			t.Errorf("%s is %s, without %s", part, data[part], want)
		}
	}

	open, _ := phone.open(code)
	open.await(seated)
	laptop.call("DELETE /me", players.Deletion{ID: ann.ID}, nil)
	if page := got[players.PlayerPage](phone, "GET /players/"+ann.ID); open.awaitBye() != wire.CodeSignedOut || phone.me().ID+laptop.me().ID != "" ||
		page.Player != (player.Player{ID: ann.ID, Deleted: true}) || page.Played > 0 {
		t.Errorf("what is left is %+v", page)
	}
	knownBrowser(t, url).want(http.StatusForbidden, "POST /me/recover", players.JoinRequest{Key: key})
	must(t, s.env.Lists.Flush(t.Context())) // Nothing that was on its way may land afterwards.
	for _, rest := range []string{
		`drafts`, `device_tables`, `device_links`, `games WHERE listed OR author <> ''`, `result_seats WHERE name <> ''`,
		`devices WHERE NOT signed_out OR player <> '' OR used > 0`, `players WHERE name <> '' OR mark <> '' OR recovery <> ''`,
	} {
		if n := countRows(t, s.config.Store, rest); n > 0 {
			t.Errorf("%d rows are left of %s", n, rest)
		}
	}
}

func everyPlayerRouteAsTheWrongPerson(t *testing.T, source string) {
	_, url := serveDatabase(t, source)
	own, tablet, nobody, guest, gone, eve := knownBrowser(t, url), knownBrowser(t, url), newBrowser(t, url), knownBrowser(t, url), knownBrowser(t, url), knownBrowser(t, url)
	ann := own.become("Ann")
	eve.become("Ann")
	gone.joinByLink(own)
	gone.call("DELETE /me/devices/"+got[players.Devices](gone, "GET /me/devices").Devices[0].ID, nil, nil)
	key, link := own.recoveryKey(), got[player.Link](own, "POST /me/link").Key
	var asked player.Joining
	tablet.call("POST /me/join", players.JoinRequest{Key: link, Join: true}, &asked)
	before, device := own.want(http.StatusOK, "GET /me/data", nil), got[players.Devices](own, "GET /me/devices").Devices[0].ID

	const none = http.StatusUnauthorized
	for _, c := range []struct {
		route string
		body  any
		// These are for no token or a signed-out one, a device that is no player's, and another player.
		nobody, guest, other int
	}{
		{"GET /me", nil, 200, 200, 200},
		{"PATCH /me", player.Edit{Name: new("Eve")}, none, none, 200},
		{"DELETE /me", players.Deletion{ID: ann.ID}, none, none, 403},
		{"GET /me/data", nil, none, none, 200},
		{"GET /me/devices", nil, none, none, 200},
		{"DELETE /me/devices/" + device, nil, none, none, 404},
		{"GET /me/link", nil, none, none, 410},
		{"PATCH /me/link", players.Approval{Digits: asked.Digits}, none, none, 410},
		{"DELETE /me/link", nil, none, none, 204},
		{"POST /me/link", nil, none, none, 200},
		{"POST /me/join", players.JoinRequest{Key: link, Join: true}, none, 410, 410},
		{"POST /me/recovery-key", nil, none, none, 200},
		{"POST /me/recover", players.JoinRequest{Key: ann.ID + ann.ID, Join: true}, none, 403, 403},
		{"POST /me", players.NewPlayer{Name: "Ann"}, none, 200, 200},
	} {
		for b, status := range map[*browser]int{nobody: c.nobody, gone: c.nobody, guest: c.guest, eve: c.other} {
			if answer := b.want(status, c.route, c.body); bytes.Contains(answer, []byte(ann.ID)) || bytes.Contains(answer, []byte(device)) {
				t.Errorf("%s tells of Ann: %s", c.route, answer)
			}
		}
		if status, _, _ := own.try(c.route, c.body, "Origin: https://other.example"); status != http.StatusForbidden && !strings.HasPrefix(c.route, "GET") {
			t.Errorf("%s from another site: %d", c.route, status)
		}
	}
	if after := own.want(http.StatusOK, "GET /me/data", nil); !bytes.Equal(before, after) || got[player.Link](own, "GET /me/link").Approved {
		t.Errorf("Ann was\n%s\nand is\n%s", before, after)
	}
	tablet.call("POST /me/recover", players.JoinRequest{Key: key}, nil)

	for _, edit := range []player.Edit{{Name: new(" \u200b")}, {Name: new(strings.Repeat("é", 25))}, {Mark: new("red-dragon")}} {
		own.want(http.StatusBadRequest, "PATCH /me", edit)
	}
	for path, status := range map[string]int{"%00": 404, "000000000000/results": 404, ann.ID + "/results?before=-1": 400} {
		own.want(status, "GET /players/"+path, nil)
	}
}

func TestWrongKeysAndLinksAreLimited(t *testing.T) {
	t.Parallel()
	for route, length := range map[string]int{"POST /me/join": 16, "POST /me/recover": 24} {
		_, url := serveDatabase(t, newDatabase(t))
		eve := knownBrowser(t, url)
		for tries := 0; ; tries++ {
			if status, _, _ := eve.try(route, players.JoinRequest{Key: strings.Repeat("A", length)}); status == http.StatusTooManyRequests && tries >= 20 {
				break
			} else if tries > 40 {
				t.Fatalf("%s still answers %d", route, status)
			}
		}
	}
}
