package store_test

import (
	"database/sql"
	"os"
	"reflect"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/classroom"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// fillWithSchema1 makes a database as the first release with online play left it,
// and then as a later one that had a given schema migrated it.
func fillWithSchema1(t *testing.T, location string, then int64) {
	check := func(_ any, err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	driver, dialect := "sqlite", goose.DialectSQLite3
	if store.IsPostgres(location) {
		driver, dialect = "pgx", goose.DialectPostgres
	}
	db, err := sql.Open(driver, location)
	check(db, err)
	defer db.Close()
	provider, err := goose.NewProvider(dialect, db, os.DirFS("migrations"))
	check(provider, err)
	check(provider.UpTo(t.Context(), 1))
	rows, err := os.ReadFile("testdata/schema1.sql")
	check(rows, err)
	check(db.ExecContext(t.Context(), string(rows)))
	check(provider.UpTo(t.Context(), then))
}

func TestAnEarlierReleasesDatabaseOpensWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		fillWithSchema1(t, location, 1)
		s, ctx := storetest.Open(t, location), t.Context()

		ada, err := s.GuestByToken(ctx, "8930cdab330eb63a805f373d7dd831021f91f13fdff920d1988e6427d701b25e", 0)
		if err != nil || ada.Name != "Ada" {
			t.Fatalf("the guest is %+v, %v", ada, err)
		}
		if _, total, err := s.History(ctx, ada.ID, api.Query{Page: 1, PageSize: 5}); err != nil || total != 1 {
			t.Errorf("%d games in its history, %v", total, err)
		}
		latest, err := s.Latest(ctx, "0921c0813f737ecf9332b75953767a90")
		if err != nil {
			t.Fatal(err)
		}
		if edits, err := s.Edits(ctx, 2, latest); err != nil || !reflect.DeepEqual(edits, []match.Edit{{Added: []string{"h8"}}}) {
			t.Errorf("its moves are %v, %v", edits, err)
		}

		score := store.Score{ID: "1", Player: ada.ID, Board: "open", Value: 5}
		if err := s.Enter(ctx, store.Entry{Guest: ada, Scores: []store.Score{score}}); err != nil {
			t.Fatal(err)
		}
		if rows, err := s.Rank(ctx, store.Ranking{Source: store.Guests, Board: "open", Limit: 1}); len(rows) != 1 || rows[0].Name != "Ada" {
			t.Errorf("the new board has %+v, %v", rows, err)
		}
	})
}

func TestAGuestFromBeforeClassesCanOpenOne(t *testing.T) {
	const ada, table = "22ae990649f361b96693a2c59ce86282", "0921c0813f737ecf9332b75953767a90"
	storetest.Each(t, func(t *testing.T, location string) {
		fillWithSchema1(t, location, 5)
		s := storetest.Open(t, location)
		opened := store.ClassCommit{After: classroom.State{Code: "K7MW3P", Teacher: ada}, ExpiresAt: 1, Receipt: store.Receipt{Guest: ada, Command: "1"}}
		if _, err := s.CommitClass(t.Context(), opened); err != nil {
			t.Fatal(err)
		}
		if class, err := s.Class(t.Context(), "K7MW3P", 0); err != nil || class.Whereabouts[ada].Match != table {
			t.Errorf("the class is %+v, %v", class, err)
		}
		if latest, err := s.Latest(t.Context(), table); err != nil || latest.State.Turn != 1 || latest.State.Lesson != nil {
			t.Errorf("the old match is %+v, %v", latest, err)
		}
	})
}
