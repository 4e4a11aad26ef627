package client_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
)

// script is a server that gives each answer in turn, and then the last for ever.
type script struct {
	answers  []answer
	requests []*http.Request
	bodies   []string
}

// answer with no status is a broken connection.
type answer struct {
	status int
	body   string
	header http.Header
}

func (s *script) RoundTrip(request *http.Request) (*http.Response, error) {
	var body strings.Builder
	if request.Body != nil {
		if _, err := io.Copy(&body, request.Body); err != nil {
			return nil, err
		}
	}
	next := s.answers[min(len(s.requests), len(s.answers)-1)]
	s.requests, s.bodies = append(s.requests, request), append(s.bodies, body.String())
	if next.status == 0 {
		return nil, io.ErrUnexpectedEOF
	}
	response := httptest.ResponseRecorder{Code: next.status}
	result := response.Result()
	result.Header, result.Body = next.header, io.NopCloser(strings.NewReader(next.body))
	return result, nil
}

func scripted(answers ...answer) (*client.Client, *script) {
	s := &script{answers: answers}
	return &client.Client{URL: "http://127.0.0.1/", HTTP: &http.Client{Transport: s}, Patience: time.Minute}, s
}

func TestCommandIsRetriedUnderOneID(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, server := scripted(
			answer{},
			answer{status: 502, body: "<html>"},
			answer{status: 503, body: `{"error":{"code":"unavailable"}}`},
			answer{status: 429, body: `{"error":{"code":"rate_limited"}}`, header: http.Header{"Retry-After": {"7"}}},
			answer{status: 200, body: `{"revision":3,"view":{"size":15}}`},
		)
		start := time.Now()
		snapshot, err := c.Command(t.Context(), "m", api.Command{Type: api.Join})
		if err != nil || snapshot.Revision != 3 || string(snapshot.View) != `{"size":15}` {
			t.Fatalf("got %+v, %v", snapshot, err)
		}
		if first := server.bodies[0]; strings.Contains(first, `"id":""`) || !slices.Equal(server.bodies, slices.Repeat([]string{first}, 5)) {
			t.Errorf("sent %q, want one command with an id, five times", server.bodies)
		}
		if waited := time.Since(start); waited < 7*time.Second {
			t.Errorf("waited %v, in spite of Retry-After", waited)
		}
	})
}

func TestRefusalIsFinal(t *testing.T) {
	c, server := scripted(answer{status: 409, body: `{"error":{"code":"table_full","message":"every seat is taken"}}`})
	_, err := c.Command(t.Context(), "m", api.Command{Type: api.Join})
	if client.Code(err) != "table_full" || len(server.requests) != 1 {
		t.Errorf("got %v after %d requests, want table_full after one", err, len(server.requests))
	}
}

func TestRetriesEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, server := scripted(answer{})
		start := time.Now()
		_, err := c.Match(t.Context(), "m")
		if waited := time.Since(start); !errors.Is(err, io.ErrUnexpectedEOF) || waited > c.Patience || waited < c.Patience/2 {
			t.Errorf("got %v after %v, with patience for %v", err, waited, c.Patience)
		}

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := c.Match(ctx, "m"); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v after the context ended", err)
		}

		c.Patience, server.requests = 0, nil
		if _, err := c.Match(t.Context(), "m"); err == nil || len(server.requests) != 1 {
			t.Errorf("with no patience, got %v after %d requests", err, len(server.requests))
		}
	})
}

func TestCookieFollowsTheGuestToAnotherNode(t *testing.T) {
	c, server := scripted(
		answer{status: 200, body: `{"guest":{"name":"Ada"}}`, header: http.Header{"Set-Cookie": {"tabletope_guest=abc; HttpOnly"}}},
		answer{status: 200, body: `{}`},
	)
	if guest, err := c.SignIn(t.Context(), "Ada"); err != nil || guest.Name != "Ada" {
		t.Fatalf("got %+v, %v", guest, err)
	}
	if _, err := c.At("http://127.0.0.2").History(t.Context(), api.Query{Page: 2, Surface: "klein"}); err != nil {
		t.Fatal(err)
	}
	const want = "http://127.0.0.2/api/v1/history?page=2&surface=klein"
	if sent := server.requests[1]; sent.URL.String() != want || sent.Header.Get("Cookie") != "tabletope_guest=abc" {
		t.Errorf("asked for %s with %v, want %s with the cookie", sent.URL, sent.Header, want)
	}
}
