package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/server"
	"github.com/baize-cards/baize/internal/server/published"
	"github.com/baize-cards/baize/internal/server/tables"
	"github.com/baize-cards/baize/web"
)

type serveCmd struct {
	Addr string `default:"127.0.0.1:8080" env:"BAIZE_ADDR" placeholder:"HOST:PORT" help:"Where to listen; port 0 picks a free one (default: ${default})."`
	LAN  bool   `name:"lan" env:"BAIZE_LAN" help:"Let phones on this network in, and print a QR code for them."`
	DB   string `name:"db" env:"BAIZE_DB" placeholder:"FILE|URL" help:"An SQLite file or a postgres:// URL (default: a file in your data folder)."`

	PublicURL    string   `name:"public-url" env:"BAIZE_PUBLIC_URL" placeholder:"URL" help:"The address that players use, when behind a proxy."`
	TrustedProxy []string `env:"BAIZE_TRUSTED_PROXY" placeholder:"IP|CIDR" help:"Proxies whose X-Forwarded-For is believed."`
	LimitScale   int      `default:"1" env:"BAIZE_LIMIT_SCALE" placeholder:"N" help:"Multiply every per-address limit, for a crowd behind one address."`
	Lab          bool     `default:"true" negatable:"" env:"BAIZE_LAB" help:"Let visitors run simulations in the lab."`

	Advertise     string        `env:"BAIZE_ADVERTISE" placeholder:"HOST:PORT" help:"Where other processes on the same PostgreSQL reach this one (default: where it listens)."`
	Lease         time.Duration `default:"5s" env:"BAIZE_LEASE" placeholder:"TIME" help:"How long a silent process keeps its tables, on PostgreSQL (default: ${default})."`
	KeepAbandoned uint16        `default:"30" env:"BAIZE_KEEP_ABANDONED" placeholder:"DAYS" help:"Days to keep an unfinished table after its last change; 0 is for ever (default: ${default})."`
	KeepFinished  uint16        `default:"365" env:"BAIZE_KEEP_FINISHED" placeholder:"DAYS" help:"The same for a table with a finished game (default: ${default})."`

	LogLevel  slog.Level `default:"info" env:"BAIZE_LOG_LEVEL" placeholder:"LEVEL" help:"debug (every request), info, warn or error."`
	LogFormat string     `default:"text" enum:"text,json" env:"BAIZE_LOG_FORMAT" help:"text or json."`

	Tables tables.Options    `embed:""`
	Games  published.Options `embed:""`
}

func (*serveCmd) Help() string {
	return `Examples:

    baize serve --lan
    baize serve --db baize.db --public-url https://cards.example.org --trusted-proxy 127.0.0.1`
}

func (c *serveCmd) Run(ctx context.Context, s Streams) (err error) {
	config, err := c.config(s.Err)
	if err != nil {
		return err
	}
	listener, err := c.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	at := listener.Addr().(*net.TCPAddr).AddrPort()
	lan, err := c.lanURLs(at)
	if err != nil {
		return err
	}
	if len(lan) > 0 {
		config.LANURL = lan[0]
	}
	if config.Store, err = c.openStore(ctx, at, config.Log); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Store.Close()) }()

	go paceCollector(ctx)
	baize := server.New(config)
	fmt.Fprintf(s.Out, "Baize is ready at %s\n", localURL(at))
	if c.LAN {
		printInvitation(s.Out, lan)
	}
	return baize.Serve(ctx, listener)
}

func (c *serveCmd) config(logs io.Writer) (server.Config, error) {
	config := server.Config{Client: web.Dist, Log: c.logger(logs), Tables: c.Tables, Games: c.Games, NoLab: !c.Lab, LimitScale: c.LimitScale}
	config.HasPeers = store.IsPostgres(c.DB)
	if c.LimitScale < 1 || c.LimitScale > 1_000_000 {
		return config, usagef("--limit-scale must be from 1 to 1000000")
	}
	if c.Lease < time.Second {
		return config, usagef("--lease must be at least 1s")
	}
	if c.PublicURL != "" {
		u, err := url.Parse(strings.TrimSuffix(c.PublicURL, "/"))
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.Path != "" {
			return config, usagef("--public-url %q must be a scheme and a host with no path, like https://cards.example.org", c.PublicURL)
		}
		// Browsers leave a scheme's own port out of an origin.
		config.PublicURL = u.Scheme + "://" + strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	}
	for _, text := range c.TrustedProxy {
		text = strings.TrimSpace(text)
		prefix, err := netip.ParsePrefix(text)
		if addr, notAddr := netip.ParseAddr(text); notAddr == nil {
			prefix, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return config, usagef("--trusted-proxy %q must be an address or a range, like 127.0.0.1 or 10.0.0.0/8", text)
		}
		config.TrustedProxies = append(config.TrustedProxies, prefix)
	}
	return config, nil
}

func (c *serveCmd) openStore(ctx context.Context, at netip.AddrPort, log *slog.Logger) (*store.Store, error) {
	const day = 24 * time.Hour
	options := store.Options{
		Log: log, Lease: c.Lease,
		KeepAbandoned: time.Duration(c.KeepAbandoned) * day, KeepFinished: time.Duration(c.KeepFinished) * day,
	}
	source, err := databaseOrDefault(c.DB)
	if err != nil {
		return nil, err
	}
	described := []any{"database", source}
	if store.IsPostgres(source) {
		if options.Address, err = c.advertised(at); err != nil {
			return nil, err
		}
		described = []any{"database", "PostgreSQL", "advertise", options.Address} // the URL may hold a password
	}
	db, err := store.Open(ctx, source, options)
	if err == nil {
		log.Info("started", described...)
	}
	return db, err
}

func (c *serveCmd) advertised(at netip.AddrPort) (string, error) {
	if c.Advertise != "" {
		if host, port, err := net.SplitHostPort(c.Advertise); err != nil || host == "" || strings.ContainsFunc(port, unicode.IsLetter) || port == "" {
			return "", usagef("--advertise %q must be HOST:PORT, like 10.0.0.5:8080", c.Advertise)
		}
		return c.Advertise, nil
	}
	if !at.Addr().IsUnspecified() {
		return at.String(), nil
	}
	addrs, err := server.LANAddresses()
	if err != nil {
		return "", fmt.Errorf("give --advertise: %w", err)
	}
	return netip.AddrPortFrom(addrs[0], at.Port()).String(), nil
}

func (c *serveCmd) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

func (c *serveCmd) listen() (net.Listener, error) {
	host, port, err := net.SplitHostPort(c.Addr)
	if err == nil {
		_, err = net.LookupPort("tcp", port)
	}
	if err != nil {
		return nil, usagef("--addr %q must be HOST:PORT, like 127.0.0.1:8080", c.Addr)
	}
	if c.LAN && (host == "localhost" || net.ParseIP(host).IsLoopback()) {
		host = ""
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("%w (choose another address with --addr)", err)
	}
	return listener, nil
}

// lanURLs lists where other devices can reach the listener, likeliest first.
func (c *serveCmd) lanURLs(at netip.AddrPort) ([]string, error) {
	if !c.LAN {
		return nil, nil
	}
	if !at.Addr().IsUnspecified() {
		return []string{localURL(at)}, nil
	}
	addrs, err := server.LANAddresses()
	if err != nil {
		return nil, fmt.Errorf("--lan: %w", err)
	}
	var urls []string
	for _, addr := range addrs {
		urls = append(urls, localURL(netip.AddrPortFrom(addr, at.Port())))
	}
	return urls, nil
}

func localURL(at netip.AddrPort) string {
	host := at.Addr().Unmap().String()
	if at.Addr().IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(int(at.Port())))
}

func printInvitation(w io.Writer, urls []string) {
	fmt.Fprintf(w, "\nOn the same network, open %s or scan this:\n\n", urls[0])
	if code, err := server.NewQR(urls[0]); err == nil {
		fmt.Fprint(w, code.Text(isTerminal(w) && os.Getenv("NO_COLOR") == ""))
	}
	if len(urls) > 1 {
		fmt.Fprintf(w, "\nIf that does not open, try %s\n", strings.Join(urls[1:], " or "))
	}
}
