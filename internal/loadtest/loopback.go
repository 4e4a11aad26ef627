package loadtest

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path/filepath"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/tabletope/tabletope/internal/store"
)

func checkServer(server string) error {
	u, err := url.Parse(server)
	if err != nil || u.Scheme != "http" {
		return fmt.Errorf("--server is a URL such as http://127.0.0.1:2568, not %q", server)
	}
	return checkHost(u.Hostname())
}

// checkDatabase looks at every host that the driver would try, wherever the URL
// or the environment names it.
func checkDatabase(database string) error {
	if !store.IsPostgres(database) {
		return errors.New("--database is a postgres:// URL; leave it out for SQLite")
	}
	config, err := pgconn.ParseConfig(database)
	if err != nil {
		return err
	}
	for _, to := range append(config.Fallbacks, &pgconn.FallbackConfig{Host: config.Host}) {
		if isSocketFolder := filepath.IsAbs(to.Host); isSocketFolder {
			continue
		}
		if err := checkHost(to.Host); err != nil {
			return err
		}
	}
	return nil
}

// checkHost looks no name up, so a refused one causes no traffic at all.
func checkHost(host string) error {
	if address, err := netip.ParseAddr(host); host == "localhost" || err == nil && address.IsLoopback() {
		return nil
	}
	return fmt.Errorf("a load test stays on this machine: %q is not localhost or a loopback address", host)
}

// checkDial is the last word, whatever a name resolved to or a redirect asked for.
func checkDial(_, address string, _ syscall.RawConn) error {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		return err
	}
	return checkHost(host)
}

// loopbackClient uses no proxy, and can connect only to this machine.
func loopbackClient() *http.Client {
	return &http.Client{Transport: &http.Transport{
		DialContext:         (&net.Dialer{Control: checkDial}).DialContext,
		MaxIdleConnsPerHost: setUpWorkers,
		DisableCompression:  true,
	}}
}
