package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"

	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// ReadBody returns a request's body, or a refusal if it is over limit bytes.
func ReadBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, tooLarge(limit)
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, tooLarge(limit)
	} else if err != nil {
		return nil, Refuse(http.StatusBadRequest, say.New("server.broke-off", "The request broke off before its end."))
	}
	return body, nil
}

func tooLarge(limit int64) *Error {
	size := text.Size(int(limit))
	return Refusal(http.StatusRequestEntityTooLarge, say.New("server.too-large", "This is too large: the limit is {size}.", size))
}

// ReadJSON decodes a body of at most limit bytes into v. An unknown field is
// refused, so that a misspelt one is not silently ignored.
func ReadJSON(w http.ResponseWriter, r *http.Request, limit int64, v any) error {
	body, err := ReadBody(w, r, limit)
	if err != nil {
		return err
	}
	return DecodeJSON(body, v)
}

// DecodeJSON is [ReadJSON] for a body that has been read.
func DecodeJSON(body []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(body, []byte("\uFEFF"))))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(v); err != nil {
		return Errorf(http.StatusBadRequest, "The request is not the JSON expected: %s.", jsonFault(err))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return Errorf(http.StatusBadRequest, "The request goes on after its JSON ends.")
	}
	return nil
}

func jsonFault(err error) string {
	if errors.Is(err, io.EOF) {
		return "it is empty"
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return "it cannot be a JSON " + wrong.Value
		}
		return fmt.Sprintf("%q cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	return strings.TrimPrefix(err.Error(), "json: ")
}

// WriteJSON sends v. It fails, having sent nothing, only if v cannot be encoded.
func WriteJSON(w http.ResponseWriter, status int, v any) error {
	body, err := json.Marshal(v)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // a client that has gone needs no answer
	return nil
}

// Attachment makes the response a download under the given file name, which may
// be a user's text.
func Attachment(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
