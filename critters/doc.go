// Package critters runs Toffoli and Margolus's reversible block automaton, and
// every other rule of its kind.
//
// Cells are (y, x), from the top-left corner. The tick from generation t cuts a
// [Board] into 2x2 blocks whose top-left cells have both coordinates equal to t
// modulo 2, and a [Rule] replaces each block. All that this package shows,
// stores or counts is the display: the raw state, complemented at odd
// generations if the rule would otherwise make empty space flash.
//
// A [Card] is a rule with the pieces that a season plays it with.
//
// Errors about input are [game.Refusal] values, with these codes:
//
//	bad_size      a side is odd, too small or not given
//	bad_option    an edge is unknown
//	too_large     a board, a count or a file is over its limit
//	off_board     a live cell lies outside the board
//	in_frame      a live cell lies in the frame
//	irreversible  a framed board was asked to run backward
//	bad_rule      a rule is unknown, or its table is not a valid one
//	bad_card      a card is unknown, or its pieces misbehave
//	bad_rle       a file is not RLE
package critters
