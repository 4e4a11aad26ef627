package season

// Quote is what a move would cost and bring.
type Quote struct {
	// Cost is paid from the balance, and Units and Tokens are received.
	Cost   int64  `json:"cost"`
	Units  int64  `json:"units"`
	Tokens Tokens `json:"tokens,string"`
	// Fee is the creator fee of a trade.
	Fee int64 `json:"fee"`
	// Split is where the price of a sigil goes. For any other move it is nil.
	Split *Split `json:"split"`
}
