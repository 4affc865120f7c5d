package server

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// site stands for the manual's cards.example.org, since httptest has a certificate for it.
const site = "example.com"

// samples returns the hosting page's blocks in one language.
func samples(t *testing.T, language string) (blocks []string) {
	t.Helper()
	page, err := os.ReadFile("../../docs/hosting.md")
	must(t, err)
	for _, match := range regexp.MustCompile("(?s)```"+language+"\r?\n(.*?)```").FindAllSubmatch(page, -1) {
		blocks = append(blocks, string(match[1]))
	}
	if len(blocks) == 0 {
		t.Fatalf("the page has no %s", language)
	}
	return blocks
}

// installed skips a test whose program is missing, except under CI, where it fails.
func installed(t *testing.T, program string) string {
	t.Helper()
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", program)
	}
	t.Skipf("%s is not installed", program)
	return ""
}

// A proxy is a real one in front of a server, both on loopback.
type proxy struct {
	t            *testing.T
	folder, port string
	// toLoopback replaces every address and file that a sample names.
	toLoopback *strings.Replacer
	client     *http.Client
}

func newProxy(t *testing.T) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := &proxy{t: t, folder: t.TempDir(), port: fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)}
	s := newServer(t, Config{PublicURL: p.origin(), TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
	first, second := listen(t, s), httptest.NewServer(s)
	t.Cleanup(second.Close)
	p.toLoopback = strings.NewReplacer(
		"127.0.0.1:8080", first, "10.0.0.5:8080", first, "10.0.0.6:8080", second.Listener.Addr().String(),
		"cards.example.org {", fmt.Sprintf("%s {\ntls %s/fullchain.pem %[2]s/privkey.pem", p.origin(), p.folder),
		"cards.example.org", site, "listen 443", "listen 127.0.0.1:"+p.port, "/etc/ssl/baize", p.folder)

	secure := httptest.NewTLSServer(nil)
	secure.Close()
	key, err := x509.MarshalPKCS8PrivateKey(secure.TLS.Certificates[0].PrivateKey)
	must(t, err)
	p.save("fullchain.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw})))
	p.save("privkey.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	roots := x509.NewCertPool()
	roots.AddCert(secure.Certificate())

	jar, _ := cookiejar.New(nil)
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	p.client = &http.Client{Jar: jar, Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots},
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return dialer.DialContext(ctx, "tcp", "127.0.0.1:"+p.port)
		},
	}}
	must(t, listener.Close())
	return p
}

func (p *proxy) origin() string { return "https://" + site + ":" + p.port }

func (p *proxy) save(name, content string) string {
	path := filepath.Join(p.folder, name)
	must(p.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

var upstreams = regexp.MustCompile(`(?m)^\s*(?:reverse_proxy|proxy_pass|listen) (.*)$`)

// adapt moves a sample onto loopback, and stops the test if any address is left elsewhere.
func (p *proxy) adapt(sample string) string {
	sample = p.toLoopback.Replace(sample)
	for _, line := range upstreams.FindAllStringSubmatch(sample, -1) {
		for word := range strings.FieldsSeq(line[1]) {
			if !strings.HasPrefix(strings.TrimPrefix(word, "http://"), "127.0.0.1:") && word != "{" && word != "ssl;" {
				p.t.Fatalf("the sample names %s, which this test does not know", word)
			}
		}
	}
	return sample
}

// start runs the proxy until the test ends, and returns once it answers.
func (p *proxy) start(program string, args ...string) {
	var log bytes.Buffer
	cmd := exec.CommandContext(p.t.Context(), program, args...)
	cmd.Env, cmd.Stderr, cmd.SysProcAttr = []string{"HOME=" + p.folder}, &log, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(p.t, cmd.Start())
	exited := make(chan struct{})
	go func() { _ = cmd.Wait(); close(exited) }()
	p.t.Cleanup(func() {
		if <-exited; p.t.Failed() {
			p.t.Log(&log)
		}
	})
	for deadline := time.After(time.Minute); ; {
		response, err := p.client.Get(p.origin() + "/healthz")
		if err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK {
			return
		}
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-exited:
		case <-deadline:
		}
		p.t.Fatalf("the proxy does not answer: %v", err)
	}
}

// post sends a body as the site's own page would, but with a false claim of its address.
func (p *proxy) post(path string, body []byte) (status int, answer string) {
	r, err := http.NewRequestWithContext(p.t.Context(), http.MethodPost, p.origin()+path, bytes.NewReader(body))
	must(p.t, err)
	r.Header = http.Header{"Origin": {p.origin()}, "X-Forwarded-For": {"203.0.113.5"}}
	response, err := p.client.Do(r)
	must(p.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(p.t, err)
	return response.StatusCode, string(data)
}

func (p *proxy) checkAllPassesThrough() {
	t := p.t
	if _, who := p.post("/api/v1/who", nil); who != "\"127.0.0.2\"\n" {
		t.Errorf("the client is taken for %s", who)
	}

	var photo bytes.Buffer
	noise := image.NewGray(image.Rect(0, 0, 1600, 1320))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix[:1600])
	must(t, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&photo, noise))
	if status, answer := p.post("/api/v1/scan", photo.Bytes()); status != http.StatusOK || photo.Len() < 2<<20 {
		t.Errorf("a photo of %d bytes got %d %s", photo.Len(), status, answer)
	}

	metrics, err := p.client.Get(p.origin() + "/metrics")
	must(t, err)
	if _ = metrics.Body.Close(); metrics.StatusCode != http.StatusForbidden {
		t.Errorf("the metrics gave %d", metrics.StatusCode)
	}

	// The socket brings no token but the cookie's.
	var table struct{ ID string }
	p.post("/api/v1/device", []byte(`{}`))
	_, answer := p.post("/api/v1/tables", []byte(`{"setup":{"game":"nomino"}}`))
	must(t, json.Unmarshal([]byte(answer), &table))
	conn, _, err := websocket.Dial(t.Context(), p.origin()+"/api/v1/tables/"+table.ID+"/socket",
		&websocket.DialOptions{HTTPClient: p.client, HTTPHeader: http.Header{"Origin": {p.origin()}}})
	must(t, err)
	defer func() { _ = conn.CloseNow() }()
	var welcome struct{ You struct{ Host bool } }
	must(t, wsjson.Write(t.Context(), conn, map[string]string{"type": "hello"}))
	if must(t, wsjson.Read(t.Context(), conn, &welcome)); !welcome.You.Host {
		t.Error("the table's maker is not known by the cookie")
	}
}

func TestTheManualsCaddyfiles(t *testing.T) {
	caddy := installed(t, "caddy")
	// Caddy is to open no other port, ask for no certificate, and leave the machine's roots alone.
	const contained = "{\nadmin off\nauto_https off\nlocal_certs\nskip_install_trust\nocsp_stapling off\ndefault_bind 127.0.0.1\n}\n"
	for i, sample := range samples(t, "caddyfile") {
		t.Run(fmt.Sprint(i+1), func(t *testing.T) {
			p := newProxy(t)
			if !strings.HasPrefix(sample, "cards.example.org {") {
				t.Fatal("the sample is for a site that this test does not know")
			}
			p.start(caddy, "run", "--config", p.save("Caddyfile", contained+p.adapt(sample)))
			p.checkAllPassesThrough()
		})
	}
}

func TestTheManualsNginxSample(t *testing.T) {
	nginx, p := installed(t, "nginx"), newProxy(t)
	config := "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\nhttp {\naccess_log off;\n"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		config += kind + "_temp_path temp;\n"
	}
	p.start(nginx, "-p", p.folder, "-c", p.save("nginx.conf", config+p.adapt(samples(t, "nginx")[0])+"}"))
	p.checkAllPassesThrough()
}
