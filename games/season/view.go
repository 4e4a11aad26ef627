package season

// View is a season as everyone sees it, with one seat's wallet. Only the seed is
// secret. It holds no history, so its size does not grow with the season's length.
type View struct {
	Settings Settings `json:"settings"`
	// Now is the time of the last action, and Rung the number of bells so far.
	Now      int64    `json:"now"`
	Rung     int      `json:"rung"`
	Calendar Calendar `json:"calendar"`
	// Seated counts the people who have joined, and Simulated the simulated players who got a sigil.
	Seated    int `json:"seated"`
	Simulated int `json:"simulated"`

	Cells  Cells  `json:"cells"`
	Sigils Sigils `json:"sigils"`
	Prices Prices `json:"prices"`
	// Chest is the war chest, and Pot the part of it that is shared by Weight,
	// which is that of all sigils, in half-units.
	Chest    int64    `json:"chest"`
	Pot      int64    `json:"pot"`
	Weight   int      `json:"weight"`
	Pool     Pool     `json:"pool"`
	Totals   Totals   `json:"totals"`
	Forecast Forecast `json:"forecast"`
	// Last is the latest bell, or nil before the first.
	Last *Bell `json:"last"`
	// Events are the latest moves, oldest first.
	Events []Event `json:"events"`
	// Standings are the 20 leading players and the 20 leading people, best first.
	Standings []Standing `json:"standings"`
	// Wallet is nil for a spectator.
	Wallet *Wallet `json:"wallet"`
	// Settlement is nil until the season is over.
	Settlement *Settlement `json:"settlement"`
}

// Calendar holds the times to count down to.
type Calendar struct {
	NextBell  int64 `json:"nextBell"`
	LateFloor int64 `json:"lateFloor"`
	Siege     int64 `json:"siege"`
	End       int64 `json:"end"`
	Bells     int   `json:"bells"`
}

// Sigils lists the sigils sold, oldest first, as columns of one length.
type Sigils struct {
	Sites  []int    `json:"sites"`
	Owners []Player `json:"owners"`
	// States has a letter for each: s is standing, c cracked and r a ruin. S and C
	// are standing and cracked, but failed the last census and fall if they fail the next.
	States string `json:"states"`
	// Captured is the number of half-units that each has taken from the fallen.
	Captured []int `json:"captured"`
}

// Prices are those of [View.Now]. Only a sigil's changes before the next action: see [Outlook.Quote].
type Prices struct {
	Sigil  int64 `json:"sigil"`
	Curve  Curve `json:"curve"`
	Repair int64 `json:"repair"`
	Cell   int64 `json:"cell"`
	Glider int64 `json:"glider"`
	Ram    int64 `json:"ram"`
	Post   int64 `json:"post"`
	// Budget is the number of weapon cells that may yet be placed before the bell, by anyone.
	Budget int `json:"budget"`
}

// Totals are sums over the season so far.
type Totals struct {
	// Sigils and Cells are what players spent on each, and Fees the creator fees.
	Sigils int64 `json:"sigils"`
	Cells  int64 `json:"cells"`
	Fees   int64 `json:"fees"`
	// Burned is what the game spent on TAUFA to destroy.
	Burned     int64 `json:"burned"`
	Operations int64 `json:"operations"`
	// Tribute is all that sigils have earned, claimed or not.
	Tribute int64 `json:"tribute"`
}

// Forecast is the weather if nobody trades again.
type Forecast struct {
	// Rams are those of the next bells, up to six.
	Rams []int `json:"rams"`
	// Selling is the net selling at the next bell. Threshold is where that brings one more ram, or 0 if nothing does.
	Selling   int64 `json:"selling"`
	Threshold int64 `json:"threshold"`
}

// Bell is what happened at a bell.
type Bell struct {
	Number int `json:"number"`
	// Start is the board once the weather had entered. Running it replays the bell.
	Start Cells  `json:"start"`
	Rams  []Shot `json:"rams"`
	// Cracked lists the sites that failed the census for the first time running.
	Cracked []int  `json:"cracked"`
	Falls   []Fall `json:"falls"`
}

// Shot is a weapon's anchor and its direction: N, E, S or W.
type Shot struct {
	Direction string `json:"direction"`
	Y         int    `json:"y"`
	X         int    `json:"x"`
}

// Fall is a sigil's becoming a ruin.
type Fall struct {
	Site int `json:"site"`
	// Heir is the site that captured Weight half-units, or -1 if none stood.
	Heir   int `json:"heir"`
	Weight int `json:"weight"`
}

// Event is a move that was made.
type Event struct {
	Time   int64  `json:"time"`
	Player Player `json:"player"`
	Verb   string `json:"verb"`
	// Y and X anchor the sigil or the piece. They are 0 if there is none.
	Y int `json:"y"`
	X int `json:"x"`
	// Amount is what was paid, or for claim and sell what was received.
	Amount int64 `json:"amount"`
}

// Standing is how a player would do if the season were settled now, or did when it was.
type Standing struct {
	Player Player `json:"player"`
	// Rank is from 1, by Net. Equal players share one.
	Rank int `json:"rank"`
	// Sigils counts those that stand, and Weight is in half-units.
	Sigils int `json:"sigils"`
	Weight int `json:"weight"`
	// Spent is what went on sigils and cells, Earned all tribute, and Share the player's part of the pot.
	Spent  int64 `json:"spent"`
	Earned int64 `json:"earned"`
	Share  int64 `json:"share"`
	// Net is the gain since joining, with TAUFA at what selling it would bring.
	Net int64 `json:"net"`
}

// Wallet is what a seat holds and may still do.
type Wallet struct {
	Standing
	Balance int64  `json:"balance"`
	Tokens  Tokens `json:"tokens,string"`
	// Traded is the part of Net that came of trading and holding TAUFA.
	Traded int64 `json:"traded"`
	// Pending is the tribute that a claim would pay.
	Pending    int64 `json:"pending"`
	SigilsLeft int   `json:"sigilsLeft"`
	MovesLeft  int   `json:"movesLeft"`
	PostsLeft  int   `json:"postsLeft"`
}

// Settlement is how a season ended.
type Settlement struct {
	// Paid is what the pot paid out, and Carried the next season's opening chest.
	Paid    int64 `json:"paid"`
	Carried int64 `json:"carried"`
	// Returned is Paid and all tribute.
	Returned int64 `json:"returned"`
	// Planters counts the players who bought a sigil, and Losers those of them who ended with less.
	Planters int `json:"planters"`
	Losers   int `json:"losers"`
	// Key is the seed, by which anyone can check the weather.
	Key uint64 `json:"key"`
}
