package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/tabletope/tabletope/internal/atproto"
	"github.com/tabletope/tabletope/internal/atproto/follow"
	"github.com/tabletope/tabletope/internal/node"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/server"
)

type serveSettings struct {
	addr     string
	database databaseFlags
	proxies  []string
	level    int
	season   seasonLimits
	logLevel slog.Level
	logJSON  bool
	node     node.Config
	server   server.Config
	scores   scores.Config
	atproto  atproto.Config
	follow   follow.Config
}

func (s *serveSettings) addFlags(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.StringVar(&s.addr, "addr", "127.0.0.1:2568", "listen on `HOST:PORT`")
	s.database.addFlags(flags)
	flags.StringVar(&s.server.Origin, "origin", "", "the site's public `URL`, if it has a domain name")
	flags.StringSliceVar(&s.proxies, "trusted-proxy", nil, "believe X-Forwarded-For from these `ADDRESSES` or networks")
	flags.BoolVar(&s.server.Metrics, "metrics", false, "serve Prometheus metrics at /metrics")
	flags.TextVar(&s.logLevel, "log-level", slog.LevelInfo, "log from this `LEVEL` up: debug, info, warn or error")
	flags.BoolVar(&s.logJSON, "log-json", false, "log JSON lines")

	span := func(value *time.Duration, name, usage string) { flags.Var((*spanFlag)(value), name, usage) }
	count := func(value *int, name, usage string) { flags.Var((*countFlag)(value), name, usage) }
	rate := func(value *server.Rate, name, what string) {
		count(&value.Burst, name+"-burst", what+" at once")
		span(&value.Every, name+"-every", "and then one in this time")
	}
	n, rules, web := &s.node, &s.node.Rules, &s.server

	span(&rules.WaitAway, "wait-away", "close a waiting table whose host is away for this long")
	span(&rules.WaitTotal, "wait-total", "close any waiting table after this long")
	span(&rules.WaitPrivate, "wait-private", "the longest wait that a private table may ask for")
	span(&rules.Takeover, "takeover", "pause for this long before the computer takes an absent player's seat")
	span(&rules.Abandon, "abandon", "close a game that both players have left for this long")
	span(&n.Retention, "retention", "keep an ended game, or the guests' runs of a closed daily, for this long")
	span(&n.ClassRetention, "class-retention", "keep a class, its names and its games for this long after its last command")
	span(&n.SessionLifetime, "session-lifetime", "keep a guest's cookie valid for this long")
	span(&n.CleanupEvery, "cleanup-every", "delete what has expired this often")
	span(&n.RequestPresence, "request-presence", "count a request as presence for this long")
	span(&n.ReconnectGrace, "reconnect-grace", "count a closed socket as presence for this long")

	s.level = 3
	count(&s.level, "computer-level", "the strength of the computer that takes a seat")
	count(&n.Workers, "computer-workers", "searches at once")
	count(&n.Jobs, "computer-jobs", "searches admitted, with those cancelled that have yet to stop")
	span(&n.Think, "computer-time", "the most time for a search")
	span(&n.Watchdog, "computer-watchdog", "give up on a search that overruns by this long")

	s.season = defaultSeasonLimits()
	count(&s.season.players, "season-players", "players in a season")
	count(&s.season.sigils, "season-sigils", "sigils that a player may buy in a season")
	count(&s.season.moves, "season-moves", "moves of a player in a season")
	count(&n.FastSeasons, "fast-seasons", "unfinished fast seasons, on all servers together")
	count(&n.GuestSeasons, "guest-seasons", "unfinished fast seasons that one guest may have opened")
	span(&rules.Seasons.Long, "long-season", "the length of the season that is always open")
	span(&rules.Seasons.Fast, "fast-season", "the length of a fast season")
	span(&rules.Seasons.Wait, "season-wait", "the longest that a fast season may wait for friends")
	span(&web.SeasonGap, "season-gap", "wait this long between pushes of a season, for each socket that watches it")

	count(&s.scores.RunsPerMinute, "guest-runs", "runs that one guest may send in a minute, to all servers together")
	count(&s.scores.Workers, "run-workers", "runs replayed at once")
	count(&s.scores.Queue, "run-queue", "runs waiting to be replayed")
	count(&s.scores.Places, "board-places", "places kept on each of the guests' leaderboards")
	count(&web.MaxRun, "max-run", "bytes in a request that holds a run")

	count(&web.MaxBody, "max-body", "bytes in a request's body or a socket's message")
	count(&n.MaxName, "max-name", "characters in a name")
	count(&rules.MaxActions, "max-actions", "actions in a game")
	count(&web.MaxSockets, "max-sockets", "sockets on this server")
	count(&web.SocketsPerGuest, "guest-sockets", "sockets of one guest")
	count(&web.SocketsPerAddress, "address-sockets", "sockets without a cookie from one address")
	rate(&web.GuestRequests, "guest-request", "requests and messages of one guest")
	rate(&web.AddressRequests, "address-request", "requests and messages without a cookie from one address")
	rate(&web.Sessions, "session", "new sessions from one address")
	rate(&web.Tables, "table", "new tables and commands to classes of one guest")
	rate(&web.Codes, "code", "wrong codes of classes from one address")

	span(&web.PingEvery, "ping-every", "ping each socket this often")
	span(&web.SocketTimeout, "socket-timeout", "drop a socket that takes this long to read or to answer a ping")
	span(&web.RequestTimeout, "request-timeout", "give up on the database after this long")
	span(&web.ListEvery, "list-every", "push changes to the lobby and to histories this often")
	span(&web.ShutdownGrace, "shutdown-grace", "let requests finish for this long when stopping")
	span(&n.Heartbeat, "heartbeat", "tell the database this often that this server is alive")
	span(&n.NodeTimeout, "node-timeout", "count a silent server's guests as absent after this long")
	span(&n.Outage, "outage", "stop all clocks when every server is silent for this long")
	span(&n.Poll, "poll", "look this often for changes whose notification was lost")
	count(&n.CachedMatches, "cached-matches", "matches kept replayed in memory")

	at := &s.atproto
	flags.BoolVar(&at.On, "atproto", false, "join Tessera's leaderboard on AT Protocol")
	flags.StringVar(&at.PLC, "atproto-plc", at.PLC, "resolve DIDs at this `URL`")
	flags.StringVar(&at.Relay, "atproto-relay", at.Relay, "ask the relay at this `URL` who has scores")
	flags.StringVar(&at.Jetstream, "atproto-jetstream", at.Jetstream, "follow the Jetstream at this `URL`")
	flags.StringVar(&at.AppView, "atproto-appview", at.AppView, "ask the app view at this `URL` to suggest handles")
	flags.StringVar(&at.Resolver, "atproto-resolver", "", "resolve handles at this `URL`, not by DNS and their own sites")
	flags.BoolVar(&at.Local, "atproto-local", false, "contact loopback addresses and no others, for testing")
	span(&at.Timeout, "atproto-timeout", "give up on a request to the network after this long")
	span(&s.follow.RebuildEvery, "atproto-rebuild-every", "rebuild the network's board this often")
	span(&s.follow.Lease, "atproto-lease", "let another server follow the network when this one is silent for this long")
	count(&s.follow.MaxAccounts, "atproto-max-accounts", "accounts followed")
	count(&s.follow.MaxRecords, "atproto-max-records", "records read of one account")
	rate(&web.Suggestions, "atproto-suggestion", "searches for handles from one address")
	rate(&web.SignIns, "atproto-sign-in", "sign-ins from one address")
	rate(&web.Posts, "atproto-post", "posts of one account")
}

// parseOrigin returns a URL in the form of a browser's Origin header.
func parseOrigin(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(text, "/")))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.String() != u.Scheme+"://"+u.Host {
		return "", fmt.Errorf("--origin is a scheme and a host with no path, such as https://games.example.org, not %q", text)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return strings.TrimSuffix(u.String(), usualPort), nil
}

func parseProxies(texts []string) ([]netip.Prefix, error) {
	var proxies []netip.Prefix
	for _, text := range texts {
		text = strings.TrimSpace(text)
		proxy, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			proxy, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxy takes addresses or networks, such as 127.0.0.1 or 10.0.0.0/8, not %q", text)
		}
		proxies = append(proxies, proxy)
	}
	return proxies, nil
}

// spanFlag is a positive duration, which may also be written in whole days.
type spanFlag time.Duration

const fullDay = 24 * time.Hour

func (f *spanFlag) Set(text string) error {
	span, err := time.ParseDuration(text)
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		var days int64
		days, err = strconv.ParseInt(number, 10, 16)
		span = time.Duration(days) * fullDay
	}
	if err != nil || span <= 0 {
		return errors.New("it must be a time above zero, such as 90s, 2m or 30d")
	}
	*f = spanFlag(span)
	return nil
}

func (f *spanFlag) String() string {
	span := time.Duration(*f)
	if span%fullDay == 0 {
		return fmt.Sprintf("%dd", span/fullDay)
	}
	return span.String()
}

func (*spanFlag) Type() string { return "TIME" }

// countFlag is a positive whole number.
type countFlag int

func (f *countFlag) Set(text string) error {
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 {
		return errors.New("it must be a whole number from 1")
	}
	*f = countFlag(count)
	return nil
}

func (f *countFlag) String() string { return strconv.Itoa(int(*f)) }

func (*countFlag) Type() string { return "N" }
