// Package pushtest stands in for a push service and the browsers behind it. It
// listens on loopback, and decrypts and checks what it is sent as RFC 8291 and RFC 8292 say.
package pushtest

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/baize-cards/baize/internal/online/push"
)

const origin = "https://fcm.googleapis.com"

var encoding = base64.RawURLEncoding

// A Service takes the messages of the browsers that have subscribed to it.
type Service struct {
	// Transport reaches this service whatever host a request names, and nothing else.
	Transport http.RoundTripper
	t         testing.TB
	browsers  sync.Map // by path
}

// A Browser is one subscription.
type Browser struct {
	Endpoint, P256dh, Auth string
	// Messages has what it has been sent.
	Messages chan push.Payload

	t         testing.TB
	key       *ecdh.PrivateKey
	auth      []byte
	serverKey string
	answer    http.HandlerFunc
}

// New starts a service for the length of a test.
func New(t testing.TB) *Service {
	s := &Service{t: t}
	server := httptest.NewTLSServer(s)
	t.Cleanup(server.Close)
	transport := server.Client().Transport.(*http.Transport)
	transport.TLSClientConfig.ServerName = "127.0.0.1"
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, server.Listener.Addr().String())
	}
	s.Transport = transport
	return s
}

// Subscribe makes a browser that takes what a server's key has signed. If answer
// is not nil, it replies for the service once a message has been taken.
func (s *Service) Subscribe(serverKey string, answer http.HandlerFunc) *Browser {
	key, _ := ecdh.P256().GenerateKey(rand.Reader)
	path, auth := "/fcm/send/"+rand.Text(), []byte(rand.Text()[:16])
	b := &Browser{
		Endpoint: origin + path, P256dh: encoding.EncodeToString(key.PublicKey().Bytes()), Auth: encoding.EncodeToString(auth),
		Messages: make(chan push.Payload, 1000), t: s.t, key: key, auth: auth, serverKey: serverKey, answer: answer,
	}
	s.browsers.Store(path, b)
	return b
}

// Next waits for a message.
func (b *Browser) Next() push.Payload {
	b.t.Helper()
	select {
	case m := <-b.Messages:
		return m
	case <-time.After(time.Minute):
		b.t.Fatal("no notification came")
		return push.Payload{}
	}
}

func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	found, ok := s.browsers.Load(r.URL.Path)
	if !ok {
		s.t.Errorf("a message was posted to %s%s, where nobody has subscribed", r.Host, r.URL.Path)
		return
	}
	b := found.(*Browser)
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	payload, err := b.decrypt(body)
	if err := errors.Join(err, b.verify(r.Header)); err != nil {
		s.t.Errorf("a push message is not as it should be: %v", err)
		return
	}
	if b.Messages <- payload; b.answer != nil {
		b.answer(w, r)
	} else {
		w.WriteHeader(http.StatusCreated)
	}
}

func (b *Browser) verify(h http.Header) error {
	token, key, _ := strings.Cut(strings.TrimPrefix(h.Get("Authorization"), "vapid t="), ", k=")
	parts := strings.Split(token, ".")
	if key != b.serverKey || len(parts) != 3 || h.Get("TTL") == "" || h.Get("Content-Encoding") != "aes128gcm" {
		return fmt.Errorf("its headers are %v", h)
	}
	point, _ := encoding.DecodeString(key)
	signature, _ := encoding.DecodeString(parts[2])
	public, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	signed := sha256.Sum256([]byte(parts[0] + "." + parts[1]))
	if err != nil || len(signature) != 64 || !ecdsa.Verify(public, signed[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		return errors.New("its signature is wrong")
	}
	var claims struct{ Aud, Sub string }
	text, _ := encoding.DecodeString(parts[1])
	if err := json.Unmarshal(text, &claims); err != nil || claims.Aud != origin || !strings.HasPrefix(claims.Sub, "https://") {
		return fmt.Errorf("it claims %s", text)
	}
	return nil
}

// decrypt reads a salt, a record size, the sender's key after its length, and one record.
func (b *Browser) decrypt(body []byte) (payload push.Payload, err error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 21 + 65
	if len(body) < keyEnd {
		return payload, errors.New("it is too short")
	}
	theirs, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return payload, err
	}
	shared, _ := b.key.ECDH(theirs)
	secret, _ := hkdf.Key(sha256.New, shared, b.auth, "WebPush: info\x00"+string(b.key.PublicKey().Bytes())+string(theirs.Bytes()), 32)
	key, _ := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	plain, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	if err != nil {
		return payload, err
	}
	return payload, json.Unmarshal(bytes.TrimSuffix(bytes.TrimRight(plain, "\x00"), []byte{2}), &payload)
}
