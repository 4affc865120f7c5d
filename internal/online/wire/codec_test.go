package wire

import (
	"reflect"
	"strings"
	"testing"
)

func TestDecodeSaysWhatIsWrong(t *testing.T) {
	for message, want := range map[string]string{
		``:                                     "one JSON object",
		`[1]`:                                  "one JSON object",
		`{"type":"ready"} {}`:                  "one JSON object",
		`{}`:                                   `needs a "type"`,
		`null`:                                 `needs a "type"`,
		`{"type":"cheat"}`:                     `no message has the type "cheat"`,
		`{"type":7}`:                           `"type" cannot be a JSON number`,
		`{"type":"move","step":"3"}`:           `"step" cannot be a JSON string`,
		`{"type":"move","reaction":1e999}`:     `"reaction" cannot be`,
		`{"type":"sit","name":["Ann"]}`:        `"name" cannot be a JSON array`,
		strings.Repeat("[", MaxMessageBytes+1): "at most 4096 bytes",
	} {
		if _, err := Decode([]byte(message)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Decode(%.40q) = %v, want %q", message, err, want)
		}
	}
}

func TestDecodeIgnoresUnknownFields(t *testing.T) {
	got, err := Decode([]byte(`{"name":"Ann","move":7,"avatar":{},"type":"sit"}`))
	if err != nil || !reflect.DeepEqual(got, &Sit{Name: "Ann"}) {
		t.Errorf("got %#v, %v", got, err)
	}
}

// Whatever Decode accepts is a request that survives being sent again.
func FuzzDecode(f *testing.F) {
	for _, request := range Requests() {
		f.Add(Encode(request))
	}
	f.Add([]byte(`{"type":"move","id":"a","seat":1,"game":1,"step":4,"move":"call low","reaction":412.5}`))
	f.Add([]byte(`{"type":"configure","setup":{"game":"nockwood","players":4,"options":{"hand":"4"},"settings":{"goal":3}}}`))
	f.Add([]byte("{\"TYPE\":\"say\",\"text\":\"\\ud800 \xff\"}"))
	f.Add([]byte(`{"type":"move","type":"sit","seat":-1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		request, err := Decode(data)
		if err != nil {
			if request != nil || len(err.Error()) > 600 {
				t.Fatalf("refusal %q came with %#v", err, request)
			}
			return
		}
		sent := Encode(request)
		if len(sent) > MaxMessageBytes {
			return
		}
		again, err := Decode(sent)
		if err != nil || string(Encode(again)) != string(sent) {
			t.Fatalf("%s came back as %#v, %v", sent, again, err)
		}
	})
}
