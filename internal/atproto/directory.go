package atproto

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/bluesky-social/indigo/atproto/atclient"
	"github.com/bluesky-social/indigo/atproto/identity"
	"github.com/bluesky-social/indigo/atproto/syntax"
)

// Directory returns the directory of identities, which remembers nothing. An
// identity's handle is syntax.HandleInvalid unless it resolves back to the DID.
func (c Config) Directory() identity.Directory {
	d := &directory{
		plc:  &identity.BaseDirectory{PLCURL: c.PLC, HTTPClient: *c.ServiceClient()},
		open: &identity.BaseDirectory{HTTPClient: *c.Client()},
	}
	// DNS does not pass through the client, so the switch is heeded here too.
	if c.Resolver != "" || c.Local || !c.On {
		d.resolver = &atclient.APIClient{Host: c.Resolver, Client: c.ServiceClient()}
	}
	return d
}

type directory struct {
	// plc asks the operator's directory, and open the hosts that did:web and handles name.
	plc, open *identity.BaseDirectory
	resolver  *atclient.APIClient // nil to ask the handle itself
}

func (d *directory) Lookup(ctx context.Context, id syntax.AtIdentifier) (*identity.Identity, error) {
	if did, err := id.AsDID(); err == nil {
		return d.LookupDID(ctx, did)
	}
	return d.LookupHandle(ctx, syntax.Handle(id))
}

func (d *directory) LookupDID(ctx context.Context, did syntax.DID) (*identity.Identity, error) {
	who, err := d.resolveDID(ctx, did)
	if err != nil {
		return nil, err
	}
	if handle, err := who.DeclaredHandle(); err == nil {
		if owner, err := d.resolveHandle(ctx, handle); err == nil && owner == did {
			who.Handle = handle
		}
	}
	return who, nil
}

func (d *directory) LookupHandle(ctx context.Context, handle syntax.Handle) (*identity.Identity, error) {
	handle = handle.Normalize()
	did, err := d.resolveHandle(ctx, handle)
	if err != nil {
		return nil, err
	}
	who, err := d.resolveDID(ctx, did)
	if err != nil {
		return nil, err
	}
	if declared, err := who.DeclaredHandle(); err != nil || declared != handle {
		return nil, fmt.Errorf("%w: %s does not claim %s", identity.ErrHandleMismatch, did, handle)
	}
	who.Handle = handle
	return who, nil
}

func (*directory) Purge(context.Context, syntax.AtIdentifier) error { return nil }

func (d *directory) resolveDID(ctx context.Context, did syntax.DID) (*identity.Identity, error) {
	source := d.open
	if did.Method() == "plc" {
		source = d.plc
	}
	document, err := source.ResolveDID(ctx, did)
	if err != nil {
		return nil, err
	}
	who := identity.ParseIdentity(document)
	who.Handle = syntax.HandleInvalid
	return &who, nil
}

func (d *directory) resolveHandle(ctx context.Context, handle syntax.Handle) (syntax.DID, error) {
	if d.resolver == nil {
		return d.open.ResolveHandle(ctx, handle)
	}
	var answer struct {
		DID syntax.DID `json:"did"`
	}
	err := d.resolver.Get(ctx, "com.atproto.identity.resolveHandle", map[string]any{"handle": handle.String()}, &answer)
	if refusal, ok := errors.AsType[*atclient.APIError](err); ok && refusal.StatusCode == http.StatusBadRequest {
		return "", fmt.Errorf("%w: %s", identity.ErrHandleNotFound, handle)
	} else if err != nil {
		return "", fmt.Errorf("%w: %w", identity.ErrHandleResolutionFailed, err)
	}
	return answer.DID, nil
}
