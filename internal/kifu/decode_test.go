package kifu

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestDecodeByLabel(t *testing.T) {
	for _, tt := range []struct{ label, file, want string }{
		{"UTF-8", "围棋\xff", "围棋\ufffd"},
		{"GB2312", "\xce\xa7\xc6\xe5", "围棋"},
		{" gbk ", "\xce\xa7\xc6", "围\ufffd"},
		{"Big5", "\xb3\xf2\xb4\xd1", "圍棋"},
		{"EUC-KR", "\xb9\xd9\xb5\xcf", "바둑"},
		{"sjis", "\x88\xcd\x8c\xe9", "囲碁"},
		{"EUC-JP", "\xb0\xcf\xb8\xeb", "囲碁"},
		{"ISO-8859-1", "R\xe9ti\x81", "Réti\ufffd"},
	} {
		r, _, ok := decode(iotest.OneByteReader(strings.NewReader(tt.file)), tt.label)
		if !ok {
			t.Fatalf("%q is unknown", tt.label)
		}
		if got, err := io.ReadAll(r); string(got) != tt.want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", tt.label, got, err, tt.want)
		}
	}
	for _, label := range []string{"", "klingon", "iso-2022-kr"} {
		if _, name, ok := decode(strings.NewReader(""), label); ok {
			t.Errorf("%q is taken for %s", label, name)
		}
	}
}
