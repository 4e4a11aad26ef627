package bridge

import (
	"encoding/json"

	"github.com/tabletope/tabletope/internal/topology"
)

func survey(argument []byte) (any, error) {
	var request topology.Request
	if err := json.Unmarshal(argument, &request); err != nil {
		return nil, err
	}
	return topology.SurveyOf(request)
}
