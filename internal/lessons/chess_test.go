package lessons_test

import (
	"github.com/tabletope/tabletope/surface"
)

// freeBishop has a bishop on d5, and nothing in its way on the torus or the Klein bottle.
const freeBishop = "8/8/8/8/8/4k3/8/8/8/P2B4/8/8/8/K7 w - - 0 1"

var chessLessons = claims{
	"lines": func(p probe) { p.refuses("d1d5") },
	"fork": func(p probe) {
		p.after("d5c7").isChecked("c7 d7 e7 e8")
		p.after("d5c7").refuses("a8b8 a8c8")
	},
	"promotion": func(p probe) {
		p.allows("d7d8q d7d8r d7d8b d7d8n")
		p.refuses("d7d8")
	},
	"checkmate": func(p probe) { p.after("e2e8").allowsOnly("a8e8") },
	"side":      func(p probe) { p.passes("f2 g3 h4 a5 b6 c7") },
	"door": func(p probe) {
		p.on(surface.Plane).ends("checkmate")
		p.allowsOnly("h1a2")
		p.from("3k4/3p4/8/8/8/8/8/7K w - - 0 1").hasMoves("h1", 5)
	},
	"passing": func(p probe) {
		before := p.from("4k3/p7/8/7P/8/8/8/4K3 b - - 0 1").after("a7a5")
		before.allows("h5a6")
		before.after("e1e2 e8e7").refuses("h5a6")
	},
	"ring": func(p probe) {
		p.after("c1c8").isChecked("c8 d8 e8 f8 g8", "c8 b8 a8 h8 g8")
		p.on(surface.Plane).after("c1c8").allows("e7f8 e7d8")
	},
	"mirror": func(p probe) {
		p.passes("b12 b13 b14 g1 g2 g3 g4")
		rooks := p.from("RRRR4/8/8/8/8/7p/7k/7p/8/8/8/8/8/K7 w - - 0 1")
		for _, route := range []string{"a14 h1", "b14 g1", "c14 f1", "d14 e1"} {
			rooks.passes(route)
		}
	},
	"colour": func(p probe) {
		p.colours("b13", "b4")
		p.passes("b13 c14 e1 d2 c3 b4")
	},
	"behind": func(p probe) { p.after("e3h3").isChecked("h3 h2 h1 a14 a13 a12 a11 a10 a9 a8") },
	"spiral": func(p probe) {
		p.passes("f11 g12 h13 a14 b1 c2 d3")
		p.from(freeBishop).hasMoves("d5", 55)
	},
	"fronts": func(p probe) {
		p.reaches("d10", "d9")
		p.reaches("e14", "e13 e12")
	},
	"corner": func(p probe) {
		p.hasMoves("g13", 8)
		p.after("g13h1 b2b3").hasMoves("h1", 8)
	},
	"smothered": func(p probe) {
		p.after("f7g9").allowsOnly("g8g9")
		p.after("e5h8").allowsOnly("g8h8")
	},
	"seams": func(p probe) {
		p.passes("f11 g12 h13 a14 g1 f2 e3")
		p.colours("a14", "g1")
	},
	"skewer": func(p probe) {
		p.after("a10c10").isChecked("c10 c11 c12 c13")
		p.after("a10c10 c13d13").passes("c10 c11 c12 c13 c14 f1 f2 f3")
		p.from("8/8/8/8/2R5/8/8/k7/8/8/8/8/8/K7 w - - 0 1").hasMoves("c10", 27+7-1) // the rank meets the ring again on f10
	},
	"bishop": func(p probe) {
		p.passes("c14 e1 d2 c3")
		p.on(surface.Plane).from("4k3/8/8/8/8/8/8/2B1K3 w - - 0 1").ends("material")
		p.from("8/8/8/8/8/4k3/8/8/8/3B4/8/8/8/K7 w - - 0 1").ends("")
	},
	"crossing": func(p probe) {
		p.passes("e4 f4 g4 h4 a11 b11 c11")
		p.from("8/8/8/8/8/8/k7/8/8/8/4R3/8/8/K7 w - - 0 1").hasMoves("e4", 15+13-1) // the file meets the ring again on e11
	},
	"cone": func(p probe) {
		p.on(surface.Torus).refuses("b6a6")
		p.after("b6a6").passes("f3 g4 h5")
	},
	"turnabout": func(p probe) {
		p.reaches("h4", "a12")
		p.after("h4a12 e8e7").reaches("a12", "a11")
	},
	"ladder": func(p probe) {
		p.after("f1f2").refuses("d11c12 d11d12 d11e12")
		p.after("g2g4").isChecked("g4 h4 a11 b11 c11 d11", "g4 f4 e4 d4 c4 b4 a4 h11 g11 f11 e11 d11")
	},
}

var chessPlates = claims{
	"pawn":      func(p probe) { p.reaches("d2", "d3 d4 c3") },
	"enPassant": func(p probe) { p.reaches("e5", "e6 d6") },
	"longArray": func(p probe) { p.after("e14e12 e9e11").reaches("d14", "d13 d12") },
	"bothWays":  func(p probe) { p.isChecked("b11 c11 d11 e11", "b11 a11 h11 g11 f11 e11") },
	"cone":      func(p probe) { p.reaches("f3", "g4 h5") },
	"mobius":    func(p probe) { p.colours("a12", "c3") },
	"torus":     func(p probe) { p.from(freeBishop).hasMoves("d5", 55) },
	"klein":     func(p probe) { p.from(freeBishop).hasMoves("d5", 83) },
	"genus2": func(p probe) {
		p.from("8/8/8/8/8/3p1p2/4k3/3p1p2/8/8/7B/8/8/4K3 w - - 0 1").passes("h4 a12")
		p.colours("a12", "h4")
	},
}
