package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/internal/study"
)

// File is one file of a report.
type File struct {
	Name string
	Data []byte
}

// Files returns the table, the CSV of it and of every season, and the plots in one of [Formats].
func Files(plan study.Plan, outcomes []study.Outcome, format string) ([]File, error) {
	cells := study.Pool(outcomes)
	files := []File{{"table.txt", []byte(Table(cells))}, {"summary.csv", summary(cells)}, {"seasons.csv", seasons(outcomes)}}
	for _, c := range charts(plan, outcomes) {
		data, err := c.draw(format)
		if err != nil {
			return nil, err
		}
		files = append(files, File{c.name + "." + format, data})
	}
	return files, nil
}

// summary has a row for each measure of each cell.
func summary(cells []study.Cell) []byte {
	rows := [][]any{{"crowd", "fees_play_eth", "seasons", "measure", "part", "whole", "percent", "published"}}
	for _, c := range cells {
		for _, m := range measures {
			r, share := m.of(c.Tally), ""
			if r.Whole > 0 {
				share = strconv.FormatFloat(percent(r), 'f', 2, 64)
			}
			// A spreadsheet might take 4-6 for a date.
			published := strings.ReplaceAll(m.published, "-", " to ")
			rows = append(rows, []any{c.Crowd, inETH(c.Fees), c.Seasons, m.column, r.Part, r.Whole, share, published})
		}
	}
	return encode(rows)
}

// seasons has a row of counts for each season.
func seasons(outcomes []study.Outcome) []byte {
	header := []any{"card", "crowd", "fees_play_eth", "arrivals", "run", "seed"}
	for _, m := range measures {
		header = append(header, m.column, m.column+"_of")
	}
	rows := [][]any{header}
	for _, o := range outcomes {
		row := []any{o.Card, o.Crowd, inETH(o.Fees), o.Arrivals, o.Run + 1, o.Record().Seed}
		for _, m := range measures {
			row = append(row, m.of(o.Tally).Part, m.of(o.Tally).Whole)
		}
		rows = append(rows, row)
	}
	return encode(rows)
}

func encode(rows [][]any) []byte {
	records := make([][]string, len(rows))
	for i, row := range rows {
		for _, value := range row {
			records[i] = append(records[i], fmt.Sprint(value))
		}
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(records) // a Buffer cannot fail
	return out.Bytes()
}
