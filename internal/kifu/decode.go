//go:build !js

package kifu

import (
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// decode returns r as UTF-8, given a WHATWG label of its encoding such as
// "GB2312", and that encoding's name for messages. It is not ok if the label is unknown.
func decode(r io.Reader, label string) (decoded io.Reader, name string, ok bool) {
	e, err := htmlindex.Get(label)
	if err != nil || e == encoding.Replacement { // which stands for those that the web has dropped
		return nil, "", false
	}
	return e.NewDecoder().Reader(r), fmt.Sprint(e), true
}
