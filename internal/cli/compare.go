package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/outside"
)

// ourName is what the games of a comparison call our side.
const ourName = "Tabletope"

// survey is a run of the compare command.
type survey struct {
	cmd             *cobra.Command
	catalogue       game.Catalogue
	out             *reporter
	peers, only     []string
	games, parallel int
	seed            uint64
	folder          string
}

func newCompareCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare",
		Short: "Measure the engines against other programs",
		Long: `Compare plays the strongest level against Rapfi, Stockfish, Fairy-Stockfish and
GNU Go, and prints a table in Markdown. It looks for them on the PATH and in
/usr/games, and leaves out the rows of any that it cannot find. The limits are
times, so the machine should be otherwise idle. All the rows take hours.

The rows are ` + strings.Join(comparisonNames(), ", ") + ".",
		Example: `  tabletope compare --dir comparisons --peer rapfi=/opt/rapfi/pbrain-rapfi
  tabletope compare --only chess,go-9 --games 10`,
		Args: cobra.NoArgs,
	}
	s := &survey{cmd: cmd, catalogue: catalogue, out: newReporter(cmd)}
	flags := cmd.Flags()
	flags.StringArrayVar(&s.peers, "peer", nil, "give a peer's command line, as `name=command`; the names are "+peerNames())
	flags.StringSliceVar(&s.only, "only", nil, "play only these `rows`, or those of these games")
	flags.IntVar(&s.games, "games", 0, "how many games each row plays (default: its own number)")
	flags.IntVar(&s.parallel, "parallel", 1, "how many games to play at once")
	flags.Uint64Var(&s.seed, "seed", 1, "chooses the openings")
	flags.StringVar(&s.folder, "dir", "", "keep the games in this `folder`, and go on from those already there")
	cmd.RunE = func(*cobra.Command, []string) error { return s.run(cmd.Context()) }
	return cmd
}

func (s *survey) run(ctx context.Context) error {
	rows, tournaments, err := s.prepare(ctx)
	if err != nil {
		return err
	}
	if s.folder != "" {
		if err := os.MkdirAll(s.folder, 0o777); err != nil {
			return err
		}
	}
	for i, t := range tournaments {
		played, err := t.play()
		if played != nil {
			err = errors.Join(err, s.out.print(newComparisonReport(rows[i], played, i == 0)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// prepare tries every peer first, so that a bad one is not found hours later.
func (s *survey) prepare(ctx context.Context) (rows []comparison, tournaments []*tournament, err error) {
	commands, err := s.findPeers()
	if err != nil {
		return nil, nil, err
	}
	for i, name := range s.only {
		if s.only[i] = strings.ToLower(strings.TrimSpace(name)); !slices.ContainsFunc(comparisons, func(c comparison) bool { return c.isCalled(s.only[i]) }) {
			return nil, nil, fmt.Errorf("there is no row %.40q; the rows are %s", name, strings.Join(comparisonNames(), ", "))
		}
	}
	for _, row := range comparisons {
		if len(s.only) > 0 && !slices.ContainsFunc(s.only, row.isCalled) {
			continue
		}
		if commands[row.peer] == nil {
			s.cmd.PrintErrf("Left out %s: %s was not found; give it with --peer %s=COMMAND\n", row.name, peers[row.peer].program, row.peer)
			continue
		}
		t, err := s.tournament(ctx, row, commands[row.peer])
		if err != nil {
			return nil, nil, err
		}
		rows, tournaments = append(rows, row), append(tournaments, t)
	}
	if rows == nil {
		return nil, nil, errors.New("there is no peer to compare with")
	}
	return rows, tournaments, nil
}

func (s *survey) findPeers() (map[string]child.Command, error) {
	commands := map[string]child.Command{}
	for name, peer := range peers {
		if path := outside.Find(peer.program); path != "" {
			commands[name] = append(child.Command{path}, peer.arguments...)
		}
	}
	for _, given := range s.peers {
		name, line, _ := strings.Cut(given, "=")
		name = strings.ToLower(name)
		peer, known := peers[name]
		if !known {
			return nil, fmt.Errorf("--peer takes name=command, not %.40q; the names are %s", given, peerNames())
		}
		command, err := child.Parse(line)
		if err != nil {
			return nil, fmt.Errorf("--peer %s: %w", name, err)
		}
		commands[name] = append(command, peer.arguments...)
	}
	return commands, nil
}

// tournament prepares a row as the arena command that it is.
func (s *survey) tournament(ctx context.Context, row comparison, peer child.Command) (*tournament, error) {
	games := row.games
	if s.cmd.Flags().Changed("games") {
		games = s.games
	}
	flags := []string{
		"--game", row.game, "--games", strconv.Itoa(games), "--parallel", strconv.Itoa(s.parallel),
		"--seed", strconv.FormatUint(s.seed, 10), "--timeout", "2m",
	}
	if row.size > 0 {
		flags = append(flags, "--size", strconv.Itoa(row.size))
	}
	if row.game == baduk.Name {
		flags = append(flags, "--option", "komi=7.5") // whatever becomes of the default
	}
	if s.folder != "" {
		base := filepath.Join(s.folder, row.name)
		flags = append(flags, "--resume", base+".journal", "--save", base+row.extension, "--faults", filepath.Join(s.folder, "faults"))
	}
	t := newTournament(s.catalogue)
	t.cmd.SetContext(ctx)
	t.cmd.SetErr(s.cmd.ErrOrStderr())
	if err := t.cmd.ParseFlags(flags); err != nil {
		return nil, err
	}
	t.activity = row.name
	return t, t.prepare([]string{
		fmt.Sprintf("name=%s time=%v full-strength", ourName, row.ourTime),
		fmt.Sprintf("name=%s protocol=%s %s %s", row.peer, peers[row.peer].protocol, row.terms, peer),
	})
}

func peerNames() string { return strings.Join(slices.Sorted(maps.Keys(peers)), ", ") }

// comparisonReport is a row of the table. Its score is ours.
type comparisonReport struct {
	Row        string `json:"row"`
	Board      string `json:"board"`
	Peer       string `json:"peer"`
	Version    string `json:"version"`
	PeerLimits string `json:"peerLimits"`
	OurLimits  string `json:"ourLimits"`
	Played     int    `json:"played"`
	Planned    int    `json:"planned"`
	arena.Score
	arena.Share
	Target float64       `json:"target"`
	Faults []faultReport `json:"faults"`

	first bool
}

func newComparisonReport(row comparison, played *arenaReport, first bool) comparisonReport {
	ours, peer := played.Pairings[0], played.Engines[0]
	return comparisonReport{
		Row: row.name, Board: row.board, Peer: cmp.Or(peer.Name, row.peer), Version: peer.Version,
		PeerLimits: row.limits, OurLimits: fmt.Sprintf("%g s a move", row.ourTime.Seconds()),
		Played: played.Played, Planned: played.Planned, Score: ours.Score, Share: ours.share,
		Target: row.target, Faults: played.Faults, first: first,
	}
}

var escapeCell = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "[", `\[`)

func (r comparisonReport) String() string {
	games := strconv.Itoa(r.Played)
	if r.Played < r.Planned {
		games += fmt.Sprintf(" of %d", r.Planned)
	}
	faults := map[bool]int{}
	for _, fault := range r.Faults {
		faults[fault.Player == ourName]++
	}
	if won := faults[false]; won > 0 {
		games += fmt.Sprintf(", %d won by its fault", won)
	}
	if lost := faults[true]; lost > 0 {
		games += fmt.Sprintf(", %d lost by our fault", lost)
	}
	row := fmt.Sprintf("| %s | %s | %s | %s | %s | %s | %d-%d-%d | %s | %.0f%% |",
		r.Board, escapeCell.Replace(printableLine(r.Peer)), escapeCell.Replace(printableLine(r.Version)),
		r.PeerLimits, r.OurLimits, games, r.Wins, r.Draws, r.Losses, shareText(r.Share), 100*r.Target)
	if !r.first {
		return row
	}
	return "| Game | Peer | Version | Its limits | Ours | Games | Won-drawn-lost | Score (95% interval) | Target |\n" +
		"|---|---|---|---|---|---|---|---|---|\n" + row
}
