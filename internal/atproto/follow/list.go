package follow

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/bluesky-social/indigo/atproto/atclient"
	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store"
)

const (
	recordPage     = 100
	maxRecordPages = 200
)

type recordsPage struct {
	Cursor  string `json:"cursor"`
	Records []struct {
		URI   string          `json:"uri"`
		Value json.RawMessage `json:"value"`
	} `json:"records"`
}

// list stores the scores among an account's records, a page at a time. Only
// once it has reached the end, or its bounds, does it delete those not found.
func (f *Follower) list(ctx context.Context, pds *atclient.APIClient, did string, rev int64) error {
	listing, err := f.db.BeginListing(ctx, did, rev)
	if err != nil {
		return err
	}
	found := map[string]bool{}
	query := map[string]any{"repo": did, "collection": scores.Collection, "limit": recordPage}
	for range maxRecordPages {
		page, err := getRecords(ctx, pds, query)
		if err != nil {
			return err
		}
		edits, err := f.judgePage(ctx, did, page, found)
		if err != nil {
			return err
		}
		if err := f.applyListed(ctx, listing, edits); err != nil {
			return err
		}
		if len(found) == f.config.MaxRecords || !turnPage(query, page.Cursor, len(page.Records)) {
			break
		}
	}
	var gone []store.Edit
	for _, key := range listing.Held {
		if !found[key] {
			gone = append(gone, store.Edit{Key: key})
		}
	}
	return f.applyListed(ctx, listing, gone)
}

// getRecords lowers the query's limit until a page fits in a response.
func getRecords(ctx context.Context, pds *atclient.APIClient, query map[string]any) (recordsPage, error) {
	for {
		var page recordsPage
		err := pds.Get(ctx, "com.atproto.repo.listRecords", query, &page)
		limit := query["limit"].(int)
		if _, tooLong := errors.AsType[*http.MaxBytesError](err); !tooLong || limit == 1 {
			return page, err
		}
		query["limit"] = max(limit/4, 1)
	}
}

// judgePage judges the account's records that have not been found before, and adds their keys to found.
func (f *Follower) judgePage(ctx context.Context, did string, page recordsPage, found map[string]bool) (edits []store.Edit, _ error) {
	for _, record := range page.Records {
		key, own := strings.CutPrefix(record.URI, "at://"+did+"/"+scores.Collection+"/")
		if _, err := syntax.ParseRecordKey(key); !own || err != nil || found[key] || len(found) == f.config.MaxRecords {
			continue
		}
		found[key] = true
		edit, err := f.judge(ctx, did, key, record.Value)
		if err != nil {
			return nil, err
		}
		edits = append(edits, edit)
	}
	return edits, nil
}

func (f *Follower) applyListed(ctx context.Context, listing store.Listing, edits []store.Edit) error {
	for batch := range slices.Chunk(edits, writeBatch) {
		if err := f.db.ApplyListed(ctx, listing, batch); err != nil {
			return err
		}
	}
	return nil
}
