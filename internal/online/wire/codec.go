package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

var (
	requestTypes = map[string]reflect.Type{}
	tags         = map[reflect.Type]string{}
)

func init() {
	for tag, request := range Requests() {
		requestTypes[tag] = reflect.TypeOf(request).Elem()
		tags[reflect.TypeOf(request)] = tag
	}
	for tag, notice := range Notices() {
		tags[reflect.TypeOf(notice)] = tag
	}
}

// Tag returns the "type" of a request or a notice.
func Tag(message any) string { return tags[reflect.TypeOf(message)] }

// Encode returns a value from [Requests] or [Notices] as it is sent.
func Encode(message any) []byte {
	fields, err := json.Marshal(message)
	if err != nil {
		panic(err) // these types always encode
	}
	out := make([]byte, 0, len(fields)+24)
	out = append(out, `{"type":"`...)
	out = append(out, Tag(message)...)
	out = append(out, '"')
	if len(fields) > len("{}") {
		out = append(out, ',')
	}
	return append(out, fields[1:]...)
}

// RoomEncoder returns a function that is [Encode] for a RoomChanged with that
// room, which it encodes only once. Each message is good until the next call.
func RoomEncoder(room Room) func(You) []byte {
	message := Encode(RoomChanged{Room: room})
	shared := bytes.LastIndex(message, []byte(`"you":`)) + len(`"you":`)
	return func(you You) []byte {
		own, _ := json.Marshal(you) // It always encodes.
		message = append(append(message[:shared], own...), '}')
		return message
	}
}

// Decode reads a client's message. It keeps no reference to data. Fields that
// it does not know are ignored, so that a newer client can talk to this server.
func Decode(data []byte) (Request, error) {
	if len(data) > MaxMessageBytes {
		return nil, fmt.Errorf("a message may have at most %d bytes", MaxMessageBytes)
	}
	// Nearly every message is a move, which this one pass reads whole.
	var head struct {
		Type string `json:"type"`
		Move
	}
	err := json.Unmarshal(data, &head)
	switch kind, known := requestTypes[head.Type]; {
	case head.Type == "move" && err == nil:
		return &head.Move, nil
	case known:
		request := reflect.New(kind).Interface().(Request)
		if err := json.Unmarshal(data, request); err != nil {
			return nil, explain(err)
		}
		return request, nil
	case err != nil:
		return nil, explain(err)
	case head.Type == "":
		return nil, errors.New(`a message needs a "type"`)
	}
	return nil, fmt.Errorf("no message has the type %.40q", head.Type)
}

func explain(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Errorf("the field %.40q cannot be a JSON %.40s", wrong.Field, wrong.Value)
	}
	return errors.New("a message must be one JSON object")
}
