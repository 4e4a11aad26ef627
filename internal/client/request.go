package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

const (
	firstBackoff = 50 * time.Millisecond
	maxBackoff   = 2 * time.Second
	// maxAnswer is the size of the largest thing that a server sends.
	maxAnswer = game.MaxRecordBytes
)

// Error is a server's answer that a request was not carried out.
type Error struct {
	// Status is 0 on a socket.
	Status int
	// Problem has no code if the answer came from a proxy.
	api.Problem
	// RetryAfter is the wait that the server asked for, if any.
	RetryAfter time.Duration
}

func (e *Error) Error() string {
	if e.Code == "" {
		return fmt.Sprintf("%s (status %d)", e.Message, e.Status)
	}
	return fmt.Sprintf("%s (%s)", e.Message, e.Code)
}

// Code returns the stable code of the [Error] in err, or "" if there is none.
func Code(err error) string {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Code
	}
	return ""
}

func fetch[T any](ctx context.Context, c *Client, method, path string, body any) (*T, error) {
	answer := new(T)
	if _, err := c.call(ctx, method, path, body, answer); err != nil {
		return nil, err
	}
	return answer, nil
}

// call sends the same bytes until they are answered or patience runs out.
func (c *Client) call(ctx context.Context, method, path string, body, answer any) (_ http.Header, err error) {
	var payload []byte
	if body != nil {
		if payload, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.endpoint(path), nil)
	if err != nil {
		return nil, err
	}
	request.Header = c.header()
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
		request.ContentLength = int64(len(payload))
	}
	giveUp := time.Now().Add(c.Patience)
	for backoff := firstBackoff; ; backoff = min(2*backoff, maxBackoff) {
		header, data, err := c.attempt(request, payload)
		if err == nil {
			return header, json.Unmarshal(data, answer)
		}
		wait, retriable := retryWait(err, backoff)
		if !retriable || time.Until(giveUp) < wait {
			return nil, err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, fmt.Errorf("%w, after: %w", ctx.Err(), err)
		}
	}
}

func (c *Client) attempt(request *http.Request, payload []byte) (http.Header, []byte, error) {
	if payload != nil {
		request = request.Clone(request.Context())
		request.Body = io.NopCloser(bytes.NewReader(payload))
	}
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, nil, failure(response)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	return response.Header, data, err
}

func (c *Client) header() http.Header {
	header := http.Header{}
	if c.Token != "" {
		header.Set("Cookie", CookieName+"="+c.Token)
	}
	return header
}

func failure(response *http.Response) *Error {
	var body api.Failure
	if json.NewDecoder(io.LimitReader(response.Body, maxAnswer)).Decode(&body) != nil || body.Error.Code == "" {
		body.Error = api.Problem{Message: http.StatusText(response.StatusCode)}
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After")) // without one, the backoff decides
	return &Error{Status: response.StatusCode, Problem: body.Error, RetryAfter: time.Duration(seconds) * time.Second}
}

// retryWait says whether to try again after err, and when. The jitter keeps the
// clients of a restarted server from all returning at once.
func retryWait(err error, backoff time.Duration) (wait time.Duration, retriable bool) {
	wait = backoff/2 + rand.N(backoff/2)
	failure, answered := errors.AsType[*Error](err)
	if !answered {
		return wait, true
	}
	switch failure.Status {
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return max(wait, failure.RetryAfter), true
	}
	return 0, false
}
