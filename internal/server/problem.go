package server

import (
	"errors"
	"math"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/node"
)

// codesByStatus lists the server's own codes. Any other is a game's, for an illegal action.
var codesByStatus = map[int][]string{
	http.StatusBadRequest: {
		"bad_json", "bad_name", "bad_id", "bad_command", "bad_query", "bad_message",
		"unknown_game", "unsupported_game", "bad_option", "bad_visibility", "bad_clock", "bad_wait", "bad_day",
		"bad_handle", "bad_return", "bad_code", "bad_level",
	},
	http.StatusUnauthorized:     {"no_session", "signed_out"},
	http.StatusForbidden:        {"cross_origin", "private_match", "not_a_player", "not_host", "record_sealed", "no_sign_in_here", "not_teacher"},
	http.StatusNotFound:         {"no_match", "no_round", "no_route", "no_run", "no_account", "network_off", "no_class", "no_pupil"},
	http.StatusMethodNotAllowed: {"bad_method"},
	http.StatusConflict: {
		"already_playing", "opponent_busy", "id_reused", "stale_revision", "table_full", "already_seated",
		"not_started", "already_started", "paused", "game_over", "not_finished", "table_closed", "not_your_turn",
		"no_draft", "opponent_away", "offer_pending", "no_offer", "no_undo", "nothing_to_undo", "too_many_actions",
		"day_closed", "account_busy", "already_hosting", "too_many_seasons", "already_continued", "not_alone",
		"class_locked", "class_closed", "class_full", "round_unfinished", "too_many_rounds", "nobody_waiting",
	},
	http.StatusRequestEntityTooLarge: {"too_large"},
	http.StatusUpgradeRequired:       {"not_a_socket"},
	http.StatusTooManyRequests:       {"rate_limited", "too_many_sockets"},
	http.StatusInternalServerError:   {"game_failed"},
	http.StatusBadGateway:            {"network_down", "post_refused"},
	http.StatusServiceUnavailable:    {"unavailable", "busy"},
}

func statusOf(code string) int {
	for status, codes := range codesByStatus {
		if slices.Contains(codes, code) {
			return status
		}
	}
	return http.StatusUnprocessableEntity
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*game.Refusal](err)
	return refused
}

// problem words an error for a client. The cause of any but a refusal stays in the log.
func (s *Server) problem(err error) *api.Problem {
	refusal, refused := errors.AsType[*game.Refusal](err)
	if !refused {
		s.metrics.failures.Inc()
		s.log.Error("a request failed", "error", err)
		refusal = game.AsRefusal(game.Refuse("unavailable", "the database did not answer; send the same request again"))
	}
	problem := &api.Problem{Code: refusal.Code, Message: refusal.Message}
	if busy, ok := errors.AsType[*node.EngagedError](err); ok {
		problem.Match = busy.Match
	}
	return problem
}

// fail answers with an error, and returns its status.
func (s *Server) fail(w http.ResponseWriter, err error) int {
	problem := s.problem(err)
	status := statusOf(problem.Code)
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		wait := time.Second
		if limited, ok := errors.AsType[*limitError](err); ok {
			wait = limited.wait
		}
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	}
	writeJSON(w, status, api.Failure{Error: *problem})
	return status
}
