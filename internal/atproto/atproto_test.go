package atproto_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/bluesky-social/indigo/atproto/identity"
	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/internal/atproto"
	"github.com/tabletope/tabletope/internal/atproto/atprototest"
)

func fetch(client *http.Client, address string) error {
	response, err := client.Get(address)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

func TestWhoMayReachLoopback(t *testing.T) {
	var connections atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	defer server.Close()
	local := atproto.LocalConfig(server.URL)
	public, off := local, local
	public.Local, off.On = false, false
	for _, tt := range []struct {
		name    string
		client  *http.Client
		address string
		allowed bool
	}{
		{"a stranger's host, in a local network", local.Client(), server.URL, true},
		{"the operator's service", public.ServiceClient(), server.URL, true},
		{"a stranger's host without TLS", public.Client(), server.URL, false},
		{"a stranger's host with TLS", public.Client(), strings.Replace(server.URL, "http", "https", 1), false},
		{"a stranger's host while switched off", off.Client(), server.URL, false},
		{"the operator's service while switched off", off.ServiceClient(), server.URL, false},
	} {
		err := fetch(tt.client, tt.address)
		if connected := connections.Swap(0) > 0; connected != tt.allowed || (err == nil) != tt.allowed {
			t.Errorf("%s: connected = %v, error = %v", tt.name, connected, err)
		}
	}
}

func TestAnswerIsBounded(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(make([]byte, atproto.MaxResponse+1))
	}))
	defer server.Close()
	err := fetch(atproto.LocalConfig(server.URL).Client(), server.URL)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); !tooLarge {
		t.Errorf("error = %v", err)
	}
}

func TestSettingsAreChecked(t *testing.T) {
	for complaint, change := range map[string]func(*atproto.Config){
		"":                                      func(c *atproto.Config) { c.PLC += "/" },
		"--atproto-relay is https://HOST":       func(c *atproto.Config) { c.Relay += "/xrpc" },
		"--atproto-jetstream is wss://HOST":     func(c *atproto.Config) { c.Jetstream = c.PLC },
		"--atproto-resolver is https://HOST":    func(c *atproto.Config) { c.Resolver = "" },
		"--atproto-appview must be a loopback ": func(c *atproto.Config) { c.AppView = "https://view.test" },
	} {
		config := atproto.LocalConfig("http://127.0.0.1:1")
		change(&config)
		err := config.Complete()
		if (err == nil) != (complaint == "") || err != nil && !strings.Contains(err.Error(), complaint) || config.PLC != "http://127.0.0.1:1" {
			t.Errorf("error = %v, want %q; the PLC is %s", err, complaint, config.PLC)
		}
	}
}

func TestHandleCountsOnlyIfItResolvesBothWays(t *testing.T) {
	network := atprototest.New(t, 1)
	pds := network.NewPDS()
	ada, bo := network.NewAccount(pds, "ada.test"), network.NewAccount(pds, "bo.test")
	bo.Claim("ada.test")
	directory := network.Config().Directory()
	for did, want := range map[string]syntax.Handle{ada.DID: "ada.test", bo.DID: syntax.HandleInvalid} {
		if who, err := directory.LookupDID(t.Context(), syntax.DID(did)); err != nil || who.Handle != want {
			t.Errorf("%s is %+v, %v; want %s", did, who, err, want)
		}
	}
	for handle, want := range map[syntax.Handle]error{"Ada.test": nil, "bo.test": identity.ErrHandleMismatch, "cy.test": identity.ErrHandleNotFound} {
		if _, err := directory.LookupHandle(t.Context(), handle); !errors.Is(err, want) {
			t.Errorf("%s: error = %v, want %v", handle, err, want)
		}
	}
}
