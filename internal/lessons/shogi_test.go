package lessons_test

import "github.com/tabletope/tabletope/surface"

var shogiLessons = claims{
	"generals": func(p probe) {
		p.refuses("6e5f")
		p.after("4e5f 2b1b").allows("R*5a")
	},
	"promotion": func(p probe) {
		p.allows("2h2a+ 2h2b+ 2h2c+ 2h2c")
		p.refuses("2h2d+")
		p.after("2h2c 7b8b").allows("2c2b+ 2c2h+")
		p.after("2h2c+ 7b8b").allows("2c1d")
	},
	"drop": func(p probe) { p.after("N*5d").isChecked("5d 5c 5b 6b") },
	"lure": func(p probe) {
		p.from("7nk/6+P1p/9/9/9/9/1PP6/2K6/9 b G 1").after("G*2b").ends("checkmate")
		p.after("N*2c").allowsOnly("2b2c")
	},
	"side": func(p probe) { p.passes("3h 2g 1f 9e 8d") },
	"facing": func(p probe) {
		p.allows("L*5k^")
		p.after("L*5kv").isChecked("5k 5l 5m")
	},
	"pawns": func(p probe) {
		p.refuses("P*5n^")
		p.after("P*5nv").reaches("5o", "")
	},
	"behind": func(p probe) {
		p.after("G*5rv").isChecked("5r 5a")
		p.after("G*5r^").allows("5a4a 5a6a")
	},
	"mirror": func(p probe) { p.passes("3f 2f 1f 9m 8m 7m") },
	"turned": func(p probe) {
		p.reaches("1h", "2f 9m")
		p.after("1h9m").faces("9m", surface.S)
		p.after("1h9m").isChecked("9m 9n 9o 1d")
	},
	"ring": func(p probe) {
		p.after("2h2e").isChecked("2e 1e 9n 8n 7n 6n 5n", "2e 3e 4e 5e 6e 7e 8e 9e 1n 2n 3n 4n 5n")
	},
	"gold": func(p probe) {
		p.faces("1f", surface.N)
		p.after("1f9n").faces("9n", surface.S)
		p.after("5i5h").allows("9o8o 9o1d")
	},
	"crossing": func(p probe) {
		p.passes("3f 2f 1f 9o 8o 7o")
		p.from("9/9/9/9/8G/9/9/9/9/9/9/9/9/9/9/9/9/9 b - 1").after("1e9n").faces("9n", surface.N)
	},
	"cone": func(p probe) { p.on(surface.Torus).refuses("8g9g") },
	"seven": func(p probe) {
		p.from("9/9/9/9/9/9/9/9/9/9/9/9/k8/9/9/9/9/9 w - 1").reaches("9m", "9l 8l 8m 8n 9n 1d 1e")
		p.allows("9k9l 9k8l")
		p.after("2c1d").isChecked("1d 9m", "1d 2d 3d 4d 5d 6d 7d 8d 9d 1m 2m 3m 4m 5m 6m 7m 8m 9m")
	},
}

var shogiPlates = claims{
	"gold":   func(p probe) { p.reaches("5e", "6d 5d 4d 6e 4e 5f") },
	"silver": func(p probe) { p.reaches("5e", "6d 5d 4d 6f 4f") },
	"knight": func(p probe) { p.reaches("5f", "6d 4d") },
	"tokin":  func(p probe) { p.reaches("5e", "6d 5d 4d 6e 4e 5f") },
	"longArray": func(p probe) {
		p.faces("5l", surface.S)
		p.faces("5p", surface.N)
	},
	"bothWays": func(p probe) { p.isChecked("2n 3n 4n 5n", "2n 1n 9n 8n 7n 6n 5n") },
	"cone": func(p probe) {
		p.hasMoves("1d", 4)
		p.on(surface.Torus).hasMoves("1d", 5)
	},
	"klein": func(p probe) { p.faces("9m", surface.S) },
}
