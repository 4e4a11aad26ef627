package season

// maxTokens bounds the pool's tokens and any one holding, so that no sum of two overflows.
const maxTokens Tokens = 4e18

// Pool is the market in TAUFA. A trade keeps the product of its two reserves.
type Pool struct {
	Units  int64  `json:"units"`
	Tokens Tokens `json:"tokens,string"`
}

var firstPool = Pool{Units: 10 * ETH, Tokens: 1e15}

// creatorFee is 2% of a trade.
func creatorFee(volume int64) int64 { return volume / 50 }

// tokensFor returns what paying units into the pool takes out.
func (p Pool) tokensFor(units int64) Tokens {
	return Tokens(mulDiv(int64(p.Tokens), units, p.Units+units))
}

// unitsFor returns what paying tokens into the pool takes out.
func (p Pool) unitsFor(tokens Tokens) int64 {
	return mulDiv(p.Units, int64(tokens), int64(p.Tokens+tokens))
}

// worth returns what a seller of tokens would be left with after the fee.
func (p Pool) worth(tokens Tokens) int64 {
	gross := p.unitsFor(tokens)
	return gross - creatorFee(gross)
}
