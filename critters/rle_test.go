package critters

import (
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestOneGliderAsPeopleWriteIt(t *testing.T) {
	const mcell = "MS,D15;14;13; 3;11;5;6;1;7;9;10;2;12;4;8;0"
	for _, text := range []string{
		"x = 8, y = 6\n$2b2o$bo2bo!",
		"x=8,y=6\n$2b2o$bo2bo",
		"x=8, y=6, rule=critters\n$2.2A$.A2.A!",
		"  X = 8 , Y = 6 , RULE = Critters  \r\n$2B2O$BO2BO!\r\n",
		"#N Glider\r#C x = 1, y = 1\rx = 8, y = 6\r$2b2o$\rbo2bo!\r",
		"\uFEFFx\t=\t8,\ty\u00a0= 6\n\n $ 2 b 2\no $ b o 2 b o 4b 4$ !\nFound by enumeration.",
		"My best glider!\n\nx = 8, y = 6\n$2b2o$\n#C the tail!\nbo2bo!",
		"x = 8, y = 6, rule = M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0\n$bbo1o$bobbo!",
		"x = 8, y = 6, rule = " + mcell + "\n$2b2o$bo2bo!",
		"#CXRLE Pos=1,1\nx = 4, y = 2, rule = critters:T8,6\nb2o$o2bo!",
		"#cxrle gen = 0 pos = 1, 1\nx = 99999, y = 1, rule = critters : t8, 6\nb2o$o2bo!",
		"#CXRLE Pos=-3,-3\nx = 4, y = 2, rule = critters:T8,6\nb2o$o2bo!",
		"#MCell 4.20\r\n#GAME Margolus\r\n#RULE " + mcell + "\r\n#BOARD 8x6\r\n#WRAP 1\r\n#D A glider!\r\n#L $..A\r\n#L A$.A..A\r\n",
	} {
		b, err := ReadRLE(iotest.OneByteReader(strings.NewReader(text)), ReadOptions{})
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if want := "#CXRLE Pos=0,0 Gen=0\nx = 8, y = 6, rule = M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0\n$2b2o$bo2bo!\n"; b.RLE() != want {
			t.Errorf("%q became %q", text, b.RLE())
		}
	}
}

func TestWhereAPatternLands(t *testing.T) {
	for _, tt := range []struct {
		why, text  string
		options    ReadOptions
		size, cell Cell
	}{
		{"a count before $", "3$3bo!", ReadOptions{}, Cell{4, 4}, Cell{3, 3}},
		{"given room, by an even shift", "3$3bo!", ReadOptions{MinSide: 10}, Cell{10, 10}, Cell{5, 5}},
		{"a whole board needs no room", "#CXRLE Pos=0,0\nx = 4, y = 4\n3$3bo!", ReadOptions{MinSide: 10}, Cell{4, 4}, Cell{3, 3}},
		{"odd sizes grow", "x=111, y=129\no!", ReadOptions{}, Cell{130, 112}, Cell{}},
		{"a header too small", "x = 1, y = 1\n2$4bo!", ReadOptions{}, Cell{4, 6}, Cell{2, 4}},
		{"flags beat the header", "x = 50, y = 50, rule = critters:T50\nbo!", ReadOptions{Width: 10, Height: 4}, Cell{4, 10}, Cell{0, 1}},
		{"x comes first", "#CXRLE Pos=5,2\nx = 1, y = 1\no!", ReadOptions{}, Cell{4, 6}, Cell{2, 5}},
		{"negative, so parity only", "#CXRLE Pos=-7,-4\nx = 1, y = 1\no!", ReadOptions{}, Cell{2, 2}, Cell{0, 1}},
		{"distant, so parity only", "#CXRLE Pos=900001,900000\nx = 1, y = 1\no!", ReadOptions{}, Cell{2, 2}, Cell{0, 1}},
		{"negative, clear of a frame", "#CXRLE Pos=-7,-4\nx = 1, y = 1\no!", ReadOptions{Edge: Frame}, Cell{6, 6}, Cell{2, 3}},
		{"placed, with room for a frame", "#CXRLE Pos=3,5\nx = 1, y = 1\no!", ReadOptions{Edge: Frame}, Cell{8, 6}, Cell{5, 3}},
		{"no header, with room for a frame", "3$3bo!", ReadOptions{Edge: Frame}, Cell{6, 6}, Cell{3, 3}},
		{"from the middle", "#CXRLE Pos=-1,2\nx = 1, y = 1\no!", ReadOptions{Width: 20, Height: 20}, Cell{20, 20}, Cell{12, 9}},
		{"marks, not Pos", "#CXRLE Pos=-3,-3\nx = 6, y = 6, rule = CrittersMargolus_emulated:T6,6\nABAD!", ReadOptions{}, Cell{6, 6}, Cell{0, 3}},
		{"marks one cell in", "x = 4, y = 4, rule = CrittersMargolus_emulated:T4,4\n4B$BCBA!", ReadOptions{}, Cell{4, 4}, Cell{0, 0}},
		{"marks one cell in, with no torus", "x = 4, y = 2, rule = CrittersMargolus_emulated\nD3B$BABA!", ReadOptions{}, Cell{4, 6}, Cell{1, 1}},
	} {
		t.Run(tt.why, func(t *testing.T) {
			b := parse(t, tt.text, tt.options)
			if wantCells(t, b, tt.cell); (Cell{b.Height(), b.Width()}) != tt.size {
				t.Errorf("got %s", describe(b))
			}
		})
	}
}

func TestRLERefusals(t *testing.T) {
	skipIfShort(t)
	for _, tt := range []struct {
		text        string
		options     ReadOptions
		code, cause string
	}{
		{"", ReadOptions{}, "bad_rle", "no pattern"},
		{"#C only words\n", ReadOptions{}, "bad_rle", "no pattern"},
		{`{"format":"tabletope/1"}`, ReadOptions{}, "bad_rle", "line 1: '{'"},
		{"#C\r\nx = 4, y = 4\r\no$\r\nbC!", ReadOptions{}, "bad_rle", "line 4: 'C'"},
		{"x = four, y = 4\no!", ReadOptions{}, "bad_rle", "line 1"},
		{"x = -4, y = 4\no!", ReadOptions{}, "bad_rle", "line 1"},
		{"#CXRLE Pos=1\nx = 4, y = 4\no!", ReadOptions{}, "bad_rle", "Pos=1"},
		{"x = 4, y = 4, rule = critters:K4,4\no!", ReadOptions{}, "bad_rle", "K4,4"},
		{"x = 4, y = 4\n2o$12", ReadOptions{}, "bad_rle", "count 12"},
		{"x = 4, y = 4, rule = CrittersMargolus_emulated\nABBA!", ReadOptions{}, "bad_rle", "two apart"},
		{"x = 4, y = 4, rule = B3/S23\no!", ReadOptions{}, "bad_rule", "b3/s23"},
		{"x = 4, y = 4, rule = M0,1,2\no!", ReadOptions{}, "bad_rule", "sixteen"},
		{"x = 4, y = 4, rule = M0,4,8,12,4,12,12,13,8,12,12,14,12,13,14,15\no!", ReadOptions{}, "bad_rule", "not reversible"},
		{"x = 4, y = 4\n99999999999999999999o!", ReadOptions{}, "too_large", "16384"},
		{"x = 4, y = 4\n16384$16384$o!", ReadOptions{}, "too_large", "16384 rows"},
		{"x = 2000000000, y = 4\no!", ReadOptions{}, "too_large", "16384"},
		{"x = 2050, y = 4\no!", ReadOptions{MaxSide: 2048}, "too_large", "2048"},
		{"x = 4, y = 4\n2049o!", ReadOptions{MaxSide: 2048}, "too_large", "2048 columns"},
		{strings.Repeat("#C and more\n", 100_000) + "x = 4, y = 4\no!", ReadOptions{}, "too_large", "comments"},
		{"x = 4, y = 4\n9o!", ReadOptions{Width: 8, Height: 8}, "off_board", "8 columns"},
		{"x = 4, y = 4\no!", ReadOptions{Width: 7}, "bad_size", "even"},
		{"x = 4, y = 4\no!", ReadOptions{Width: -8}, "bad_size", "negative"},
		{"x = 1, y = 1, rule = critters:P8,8\no!", ReadOptions{}, "in_frame", "row 0"},
		{"#MCell\n#BOARD 8x8\n#WRAP 0\n#L A", ReadOptions{}, "in_frame", "row 0"},
		{"x = 8, y = 8\n2$bo!", ReadOptions{Edge: Frame}, "in_frame", "row 2, column 1"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := ParseRLE(tt.text, tt.options)
		runtime.ReadMemStats(&after)
		if wantRefusal(t, err, tt.code); err == nil || !strings.Contains(err.Error(), tt.cause) {
			t.Errorf("%.60q: %v, want it to name %s", tt.text, err, tt.cause)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 1<<17+16*uint64(len(tt.text)) {
			t.Errorf("%.60q took %d bytes to refuse", tt.text, used)
		}
	}
}

func TestLongLineAndFailedRead(t *testing.T) {
	skipIfShort(t)
	text := "x = 2000, y = 1000\n" + strings.Repeat(strings.Repeat("bo", 1000)+"$", 1000)
	if b := parse(t, text, ReadOptions{}); b.Population() != 1000*1000 {
		t.Errorf("population = %d", b.Population())
	}
	broken := errors.New("the disk failed")
	if _, err := ReadRLE(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)), ReadOptions{}); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestExportedGliderStillFlies(t *testing.T) {
	for generation := -2; generation <= 3; generation++ {
		for _, write := range []func(*Board, io.Writer) error{(*Board).WriteRLE, (*Board).WriteGollyRLE} {
			b := parse(t, "x = 24, y = 24\n11$12b2o$11bo2bo!", ReadOptions{})
			b.run(generation)
			var text strings.Builder
			if err := write(b, &text); err != nil {
				t.Fatal(err)
			}
			b = parse(t, text.String(), ReadOptions{})
			b.run(16 - generation)
			wantCells(t, b, Cell{3, 12}, Cell{3, 13}, Cell{4, 11}, Cell{4, 14})
		}
	}
	wantRefusal(t, parse(t, "x = 6, y = 8\n!", ReadOptions{}).WriteGollyRLE(io.Discard), "bad_size")
}

func checkRoundTrip(t *testing.T, b *Board) {
	t.Helper()
	text := b.RLE()
	if again := parse(t, text, ReadOptions{}); !again.Equal(b) || describe(again) != describe(b) {
		t.Fatalf("%s came back as %s", describe(b), describe(again))
	}
	if slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool { return len(line) > 70 }) {
		t.Fatalf("a line is too long:\n%s", text)
	}
}

func TestRLERoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for trial := range trials(40) {
		checkRoundTrip(t, anySoup(t, random, []Edge{Torus, Frame}[trial&1], anyRule(random)))

		b := soup(t, random, 4+4*random.IntN(9), 4+4*random.IntN(9), Torus, crittersRule, 0.3)
		if b.run(trial); !parse(t, emulatedRLE(b), ReadOptions{}).Equal(b) {
			t.Fatalf("the raw state of %s was misread", describe(b))
		}
	}
	widest, _ := NewBoard(MaxSide, 1000, Torus, crittersRule)
	checkRoundTrip(t, widest)
}

func FuzzReadRLE(f *testing.F) {
	f.Add("#CXRLE Pos=-3,1 Gen=7\nx = 4, y = 2, rule = spinners:T8,6\nb2o$o2bo!")
	f.Add("#C edge = frame\nx=8,y=8\n3$3b2o$3b2o!")
	f.Add("x = 4, y = 4, rule = CrittersMargolus_emulated:T4\nABCD$4B!")
	f.Add("#MCell\n#RULE MS,D15;14;13;3;11;5;6;1;7;9;10;2;12;4;8;0\n#BOARD 8x6\n#L 2A$.A")
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := ParseRLE(text, ReadOptions{MaxSide: 256}); err == nil {
			checkRoundTrip(t, b)
		}
	})
}
