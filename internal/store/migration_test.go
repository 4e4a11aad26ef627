package store_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/classroom"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// fillWithSchema makes a database as the release with a schema left it, and returns the statements that filled it.
func fillWithSchema(t *testing.T, location string, schema int64) string {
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
	check(provider.UpTo(t.Context(), schema))
	rows, err := os.ReadFile(fmt.Sprintf("testdata/schema%d.sql", schema))
	check(rows, err)
	check(db.ExecContext(t.Context(), string(rows)))
	return string(rows)
}

func TestAnEarlierReleasesDatabaseOpensWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		fillWithSchema(t, location, 1)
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

func TestADatabaseFromBeforeClassesOpensWhole(t *testing.T) {
	const (
		ada                      = "a91492963a807f81715a33918e20a423"
		chess, minpentai, season = "aea25ee317091b22871b5f30d06d63aa", "007b380972c2ad3245cc1566fb45ec83", "a1c3a7f7be1b962582cfbf2a492290c6"
	)
	storetest.Each(t, func(t *testing.T, location string) {
		rows := fillWithSchema(t, location, 5)
		s, ctx := storetest.Open(t, location), t.Context()

		for table := range strings.FieldsSeq("guests matches members events scorers scores submissions season_seats season_runs") {
			if got, want := storetest.Count(t, location, table), strings.Count(rows, "INSERT INTO "+table+" "); got != want {
				t.Errorf("%s has %d rows, want %d", table, got, want)
			}
		}
		for id, want := range map[string]string{chess: "a14a13", minpentai: "", season: "2 0 join, 2 0 plant 17"} {
			m := restore(t, s, id)
			if got := strings.Join(m.Copy().Record().Actions, ", "); got != want {
				t.Errorf("the actions of %s are %q, want %q", m.Game, got, want)
			}
			if state, _ := json.Marshal(m.State); !strings.Contains(rows, "'"+string(state)+"'") {
				t.Errorf("the state of %s is not read as it was written: %s", m.Game, state)
			}
		}
		if seated, err := s.Seated(ctx, season, 0, 1); len(seated) != 1 || seated[0].ID != ada {
			t.Errorf("the season has %+v, %v", seated, err)
		}
		if best, err := s.Rank(ctx, store.Ranking{Source: store.Guests, Board: "tessera-open-v1", Limit: 1}); len(best) != 1 || best[0].Value != 10 {
			t.Errorf("the board has %+v, %v", best, err)
		}

		opened := store.ClassCommit{After: classroom.State{Code: "K7MW3P", Teacher: ada}, ExpiresAt: 1, Receipt: store.Receipt{Guest: ada, Command: "new"}}
		if _, err := s.CommitClass(ctx, opened); err != nil {
			t.Fatal(err)
		}
		if class, err := s.Class(ctx, "K7MW3P", 0); err != nil || class.Whereabouts[ada].Match != minpentai {
			t.Errorf("a new class is %+v, %v", class, err)
		}
	})
}

// restore replays a stored match by today's rules.
func restore(t *testing.T, s *store.Store, id string) *match.Match {
	t.Helper()
	latest, err := s.Latest(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	edits, err := s.Edits(t.Context(), 0, latest)
	if err != nil {
		t.Fatal(err)
	}
	definition, err := games.All().Find(latest.State.Game)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.Restore(definition, latest.State, edits)
	if err != nil {
		t.Fatal(err)
	}
	return m
}
