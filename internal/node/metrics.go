package node

import "github.com/prometheus/client_golang/prometheus"

type metrics struct {
	commits      *prometheus.HistogramVec
	searches     *prometheus.CounterVec
	replays      prometheus.Counter
	gameFailures prometheus.Counter
}

func newMetrics() *metrics {
	return &metrics{
		commits: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "tabletope_commit_seconds",
			Help:    "Time for a change to a match to reach the disk, by its cause.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2, 13),
		}, []string{"cause"}),
		searches: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "tabletope_computer_turns_total",
			Help: "Attempts at a computer's turn: played, discarded, overran or failed.",
		}, []string{"outcome"}),
		replays: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "tabletope_replays_total",
			Help: "Games replayed from their beginning, since the cache did not have them.",
		}),
		gameFailures: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "tabletope_game_failures_total",
			Help: "Panics and errors in a game's rules or computer player.",
		}),
	}
}

// Collectors returns the node's metrics, to be registered.
func (n *Node) Collectors() []prometheus.Collector {
	return []prometheus.Collector{n.metrics.commits, n.metrics.searches, n.metrics.replays, n.metrics.gameFailures}
}
