package bridge

import (
	"encoding/json"

	"github.com/tabletope/tabletope/internal/everywhere"
)

// judgeEverywhere is the method "gomoku.everywhere": an everywhere.Request, to its Judgement.
func judgeEverywhere(argument []byte) (any, error) {
	var request everywhere.Request
	if err := json.Unmarshal(argument, &request); err != nil {
		return nil, err
	}
	return everywhere.Judge(request)
}
