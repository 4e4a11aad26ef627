package cli

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/bot"
	"github.com/tabletope/tabletope/internal/client"
)

const (
	// botRequestTime bounds one attempt at a request, and botPatience all of them once the bot is seated.
	botRequestTime = 15 * time.Second
	botPatience    = 5 * time.Minute
	// botFirstPatience is short, since a server that has never answered is likely a mistyped one.
	botFirstPatience = 2 * time.Second
)

// visit is a run of the bot command.
type visit struct {
	cmd       *cobra.Command
	catalogue game.Catalogue
	flags     *entrantFlags
	name      string
	public    bool
}

func newBotCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bot LINK {PLAYER | -- PROGRAM [ARGUMENT...]}",
		Short: "Seat a bot or a level at an online table",
		Long: `Bot plays one game online, from this machine. Given a table's link, it takes the free
seat. Given a site's address, it opens a table there and prints the link.

It reconnects by itself and declines every offer. It resigns if the program fails,
or on Ctrl-C.

` + playerHelp,
		Example: `  tabletope bot http://127.0.0.1:2568 --game minpentai "python3 bot.py"
  tabletope bot https://games.example.org/en/room/ID planner`,
	}
	v := &visit{cmd: cmd, catalogue: catalogue, flags: newEntrantFlags(cmd, catalogue)}
	cmd.Flags().StringVar(&v.name, "name", "Bot", "the `name` that others see")
	cmd.Flags().BoolVar(&v.public, "public", false, "list a new table in the lobby, where anyone may join or watch")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if args = slices.Concat(splitAtDash(cmd, args)); len(args) != 2 {
			return errors.New("bot takes a link and one player, with a command line in quotes; see 'tabletope bot --help'")
		}
		link, err := bot.ParseLink(args[0])
		if err != nil {
			return err
		}
		return v.run(cmd.Context(), link, args[1])
	}
	return cmd
}

func (v *visit) run(ctx context.Context, link bot.Link, player string) error {
	say := linePrinter(v.cmd.ErrOrStderr())
	v.flags.settings.Echo = say
	guest := &client.Client{URL: link.Site, HTTP: &http.Client{Timeout: botRequestTime}, Patience: botFirstPatience}
	start, err := v.game(ctx, guest, link)
	if err != nil {
		return err
	}
	// All that can be checked is, before anyone is kept waiting.
	roster, err := v.flags.roster(start.Definition())
	if err != nil {
		return err
	}
	entrant, err := roster.Find(player)
	if err != nil {
		return err
	}
	if _, err := guest.SignIn(ctx, v.name); err != nil {
		return fmt.Errorf("signing in at %s: %w", link.Site, err)
	}
	guest.Patience = botPatience
	seated, err := v.sit(ctx, guest, link, start.Record())
	if err != nil {
		return err
	}
	printLine := linePrinter(v.cmd.OutOrStdout())
	if link.Match == "" {
		printLine(bot.Link{Site: link.Site, Match: seated.ID}.String())
		say("Waiting for an opponent to open that link.")
	}
	last, err := (&bot.Bot{Guest: guest, Entrant: entrant, DecodeView: roster.DecodeView, Notify: say}).Play(ctx, seated)
	if err != nil {
		return err
	}
	printLine(v.outcome(last))
	return nil
}

// game returns the start of the game at the linked table, or of the one that the flags choose.
func (v *visit) game(ctx context.Context, guest *client.Client, link bot.Link) (*game.Playthrough, error) {
	if link.Match == "" {
		return v.flags.starter.start(nil, 0)
	}
	if flag, given := v.flags.starter.givenFlag("public"); given {
		return nil, fmt.Errorf("--%s is for a new table, and the link names one that exists: give one or the other", flag)
	}
	table, err := guest.Match(ctx, link.Match)
	if err != nil {
		return nil, fmt.Errorf("finding the table: %w", err)
	}
	return v.catalogue.Replay(game.Record{Game: table.Game, Options: table.Options})
}

func (v *visit) sit(ctx context.Context, guest *client.Client, link bot.Link, start game.Record) (*client.Snapshot, error) {
	if link.Match != "" {
		return guest.Command(ctx, link.Match, api.Command{Type: api.Join})
	}
	request := api.CreateRequest{Game: start.Game, Options: start.Options, Visibility: api.Private}
	if v.public {
		request.Visibility = api.Public
	}
	return guest.Create(ctx, request)
}

func (v *visit) outcome(last *client.Snapshot) string {
	switch result := last.Result; {
	case result == nil:
		return "The table closed with no result."
	case result.Winner == game.NoSeat:
		return fmt.Sprintf("%s drew (%s).", v.name, result.Reason)
	case result.Winner == last.Seat:
		return fmt.Sprintf("%s won (%s).", v.name, result.Reason)
	default:
		return fmt.Sprintf("%s lost (%s).", v.name, result.Reason)
	}
}
