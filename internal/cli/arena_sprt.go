package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/internal/arena"
)

const (
	// sprtGames is the default of --games under --sprt.
	sprtGames  = 100_000
	maxSPRTElo = 1000
)

// errDecided ends a run whose test has its verdict.
var errDecided = errors.New("the test is decided")

func parseSPRT(text string) (*arena.SPRT, error) {
	test := &arena.SPRT{Alpha: 0.05, Beta: 0.05}
	fields, words := []*float64{&test.Elo0, &test.Elo1, &test.Alpha, &test.Beta}, strings.Split(text, ",")
	readable := len(words) == 2 || len(words) == 4
	for i := 0; readable && i < len(words); i++ {
		var err error
		*fields[i], err = strconv.ParseFloat(strings.TrimSpace(words[i]), 64)
		readable = err == nil && math.Abs(*fields[i]) <= maxSPRTElo
	}
	if !readable || test.Elo0 >= test.Elo1 || min(test.Alpha, test.Beta) < 1e-9 || max(test.Alpha, test.Beta) >= 0.5 {
		return nil, fmt.Errorf("--sprt takes a lower and a higher Elo within ±%d, as in 0,10, and then may take two error rates from 1e-9 to under 0.5; not %.40q", maxSPRTElo, text)
	}
	return test, nil
}

type sprtReport struct {
	arena.SPRT
	LLR     float64       `json:"llr"`
	Lower   float64       `json:"lower"`
	Upper   float64       `json:"upper"`
	Verdict arena.Verdict `json:"verdict"`
}

func newSPRTReport(test *arena.SPRT) *sprtReport {
	if test == nil {
		return nil
	}
	lower, upper := test.Bounds()
	return &sprtReport{*test, test.LLR(), lower, upper, test.Verdict()}
}

func (r *sprtReport) String() string {
	return fmt.Sprintf("SPRT of %+g against %+g Elo: %s. The log-likelihood ratio is %.2f; it fails at %.2f and passes at %.2f.",
		r.Elo1, r.Elo0, r.Verdict, r.LLR, r.Lower, r.Upper)
}
