package server

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.HistogramVec
	failures prometheus.Counter
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(s.node.Collectors()...)
	register := promauto.With(registry)
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "tabletope_sockets",
		Help: "Open WebSockets.",
	}, func() float64 { return float64(s.sockets.count()) })
	return &metrics{
		registry: registry,
		requests: register.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "tabletope_request_seconds",
			Help:    "Time to answer an API request, by route and status.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 7),
		}, []string{"route", "status"}),
		failures: register.NewCounter(prometheus.CounterOpts{
			Name: "tabletope_unavailable_total",
			Help: "Requests and messages that failed for want of the database.",
		}),
	}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
