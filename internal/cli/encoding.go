package cli

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// encodingFlag is here and not with the readers, so that the WebAssembly is spared every encoding's tables.
type encodingFlag struct {
	name     string
	encoding encoding.Encoding
}

// otherNames holds names that iconv or Python has for an encoding, and the web does not.
var otherNames = map[string]string{
	"cp932": "shift_jis", "shiftjis": "shift_jis", "euc_jp": "euc-jp", "eucjp": "euc-jp", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5",
	"latin-1": "latin1", "utf16": "utf-16", "utf-8-sig": "utf-8", "utf-8-bom": "utf-8",
}

func (f *encodingFlag) Set(name string) (err error) {
	f.name = name
	if f.encoding, err = htmlindex.Get(cmp.Or(otherNames[strings.ToLower(name)], name)); err != nil {
		return errors.New("name one such as utf-8, utf-16le, shift_jis, euc-jp, gbk, latin1 or windows-1251")
	}
	return nil
}

func (f *encodingFlag) String() string { return f.name }
func (f *encodingFlag) Type() string   { return "name" }

// withEncoding gives --encoding to a command that reads games from files.
func withEncoding(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Var(&encodingFlag{}, "encoding", "read files in this encoding, such as shift_jis or latin1 (default: declared or detected)")
	return cmd
}

// chosenEncoding returns nil unless --encoding was given.
func chosenEncoding(cmd *cobra.Command) encoding.Encoding {
	if flag := cmd.Flags().Lookup("encoding"); flag != nil {
		return flag.Value.(*encodingFlag).encoding
	}
	return nil
}
