package minpentai_test

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"
)

const moduleRoot = "../../"

// The rules page says which function implements each rule, so a rename must reach it.
func TestRulebookNamesRealFunctions(t *testing.T) {
	type section struct{ ID string }
	var book struct {
		Sections []section
		Rules    []struct {
			ID, Section, Origin, File, Function string
			Text                                map[string]string
			Blocks                              []string
		}
	}
	text := must(os.ReadFile(moduleRoot + "web/src/games/minpentai/rules/rules.json"))
	if err := json.Unmarshal(text, &book); err != nil || len(book.Rules) == 0 {
		t.Fatal("no rules:", err)
	}
	ids := map[string]bool{}
	for _, rule := range book.Rules {
		if !slices.Contains(functionsOf(moduleRoot+rule.File), rule.Function) {
			t.Errorf("%s: %s has no function %s", rule.ID, rule.File, rule.Function)
		}
		if ids[rule.ID] || !slices.Contains(book.Sections, section{rule.Section}) {
			t.Errorf("%s: the id is taken, or there is no section %q", rule.ID, rule.Section)
		}
		ids[rule.ID] = true
		if !slices.Contains([]string{"novel", "invented", "decided"}, rule.Origin) || (rule.Origin == "novel") != (len(rule.Blocks) > 0) {
			t.Errorf("%s: origin %q with blocks %v", rule.ID, rule.Origin, rule.Blocks)
		}
		if rule.Text["en"] == "" || rule.Text["zh-Hans"] == "" || rule.Text["zh-Hant"] == "" {
			t.Errorf("%s lacks a language", rule.ID)
		}
	}
}

// functionsOf lists a Go file's functions, and its methods as "Type.method".
func functionsOf(file string) (names []string) {
	for _, declaration := range must(parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)).Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv == nil {
			names = append(names, f.Name.Name)
		} else if ok {
			names = append(names, strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")+"."+f.Name.Name)
		}
	}
	return names
}
