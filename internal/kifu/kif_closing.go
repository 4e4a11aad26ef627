package kifu

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// kifClosings holds the words that stand in place of a last move.
var kifClosings = map[string]closing{
	"中断":      {},
	"封じ手":     {},
	"不詰":      {},
	"投了":      {reason: game.Resignation, winner: seatWaiting},
	"切れ負け":    {reason: game.Time, winner: seatWaiting},
	"時間切れ":    {reason: game.Time, winner: seatWaiting},
	"Time-up": {reason: game.Time, winner: seatWaiting},
	"不戦勝":     {reason: game.Abandonment, winner: seatToMove},
	"不戦敗":     {reason: game.Abandonment, winner: seatWaiting},
	"持将棋":     {reason: game.Agreement, winner: game.NoSeat},
	"引き分け":    {reason: game.Agreement, winner: game.NoSeat},
	"詰み":      {claim: "詰み"},
	"千日手":     {claim: "千日手"},
	"入玉勝ち":    {claim: "入玉勝ち"},
	"宣言勝ち":    {claim: "宣言勝ち"},
	"反則勝ち":    {claim: "反則勝ち", foul: true},
	"反則負け":    {claim: "反則負け", foul: true},
}

// summaryCauses holds what a summary says before the winner, for each reason that needs saying.
var summaryCauses = map[string]string{game.Time: "時間切れにより", game.Abandonment: "不戦により"}

var kifSummary = regexp.MustCompile(`^まで.*?手で(時間切れにより|不戦により)?(?:([先後上下]手)の)?(.*)$`)

// summaryClosing reads a line such as "まで77手で先手の勝ち", for a game that has no closing word.
func summaryClosing(line string) closing {
	m := kifSummary.FindStringSubmatch(line)
	if m == nil {
		return closing{}
	}
	c := kifClosings[m[3]]
	if winner, named := kifSeats[m[2]]; named && m[3] == "勝ち" {
		c = closing{reason: game.Resignation, winner: winner}
	} else if named {
		return closing{claim: clip(m[3], maxMoveRunes), foul: c.foul}
	}
	for reason, cause := range summaryCauses {
		if m[1] == cause && c.reason != "" {
			c.reason = reason
		}
	}
	return c
}

// closingWord returns "" for what no word can say, such as a resignation out of turn.
func closingWord(result game.Result, toMove game.Seat) string {
	switch result.Winner {
	case game.NoSeat:
		return map[string]string{game.Agreement: "持将棋", "repetition": "千日手"}[result.Reason]
	case toMove:
		return map[string]string{game.Abandonment: "不戦勝", "perpetual_check": "反則勝ち"}[result.Reason]
	}
	return map[string]string{
		game.Resignation: "投了", game.Time: "切れ負け", game.Abandonment: "不戦敗",
		"checkmate": "詰み", "no_moves": "詰み", "perpetual_check": "反則負け",
	}[result.Reason]
}

func writeClosing(out *strings.Builder, result game.Result, toMove game.Seat, number int, seats [2]string) {
	outcome := "引き分け"
	if word := closingWord(result, toMove); word != "" {
		fmt.Fprintf(out, "%4d %s\n", number, word)
		outcome = word
	}
	if result.Winner != game.NoSeat {
		outcome = seats[result.Winner] + "の勝ち"
	}
	fmt.Fprintf(out, "まで%d手で%s%s\n", number-1, summaryCauses[result.Reason], outcome)
}
